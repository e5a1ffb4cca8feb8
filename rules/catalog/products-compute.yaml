# Libraries for machine learning, mathematics and GPUs.

- product: TensorFlow
  origin: library
  modules: [libtensorflow*, tensorflow*, libjnitensorflow*, jnitensorflow*]
  packages: [org.tensorflow]
  symbols: ['tensorflow::*']
  advice: Do not use a tensor, session or graph after closing it.
  remedies:
    - kind: fix
      when: {hs_illegal_instruction: true}
      text: TensorFlow's published builds need AVX, which Rosetta and some virtual machines lack. Use a JDK and build for the real processor.
- product: PyTorch
  origin: library
  modules: [libtorch*, torch_*.dll, libc10*, c10.dll, libdjl_torch*, djl_torch*, libpytorch_jni*]
  packages: [org.pytorch, ai.djl.pytorch]
  advice: Do not use a tensor after its NDManager is closed, or one Predictor on two threads.
  remedies:
    - kind: workaround
      when: {blamed-code: {regex: '(?i)cuda|cudnn'}}
      text: Have DJL use its PyTorch build for the CPU.
      env: {PYTORCH_FLAVOR: cpu}
    - {use: openmp-one-thread}
- product: ONNX Runtime
  origin: library
  modules: [libonnxruntime*, onnxruntime*]
  packages: [ai.onnxruntime]
  symbols: ['onnxruntime::*']
  advice: Do not close a session or tensor while a run uses it.
  remedies:
    - kind: workaround
      when: {any: [{native-loading: true, not: {os: [windows, macos]}}, {blamed-code: {regex: '(?i)cuda|tensorrt'}}]}
      text: Without a GPU and the CUDA release that it needs, depend on onnxruntime and not on onnxruntime_gpu.
- product: MXNet
  origin: library
  modules: [libmxnet*, mxnet*]
  packages: [org.apache.mxnet]
  advice: MXNet is retired; DJL runs models on PyTorch and ONNX Runtime too.
- product: ND4J
  origin: library
  modules: [libnd4j*, libjnind4j*, jnind4j*]
  packages: [org.nd4j]
  advice: Do not use an array outside its workspace, or one model on two threads.
  remedies: [{use: openmp-one-thread}]
- product: XGBoost
  origin: library
  modules: [libxgboost*, xgboost*]
  packages: [ml.dmlc.xgboost4j]
  symbols: ['xgboost::*']
  advice: Do not dispose of a Booster or DMatrix that is in use, or train and predict with one at once.
  remedies: [{use: openmp-one-thread}]
- product: LightGBM
  origin: library
  modules: [lib_lightgbm*]
  packages: [com.microsoft.ml.lightgbm]
  remedies: [{use: openmp-one-thread}]
- product: CatBoost
  origin: library
  modules: [libcatboost*, catboost*]
  packages: [ai.catboost]
- product: llama.cpp
  origin: library
  modules: [libllama*, llama.dll, libjllama*, jllama.dll, libggml*, ggml*.dll]
  packages: [de.kherud.llama]
  advice: The model file must be of a format that this build knows, and a context serves one thread at a time.
- product: Faiss
  origin: library
  modules: [libfaiss*, libswigfaiss*, libopensearchknn*]
  symbols: ['faiss::*']
- product: OpenBLAS
  origin: library
  modules: [libopenblas*, openblas*, libjniopenblas*, jniopenblas*]
  remedies:
    - kind: workaround
      when: {hs_illegal_instruction: true, flag_x86: true}
      text: Have OpenBLAS use its kernels for older processors, which are slower.
      env: {OPENBLAS_CORETYPE: Nehalem}
    # https://github.com/OpenMathLib/OpenBLAS/issues/1082
    - kind: workaround
      when: {hs_illegal_instruction: false}
      text: >-
        Run OpenBLAS on one thread. Its parallel routines overflow a Java thread's stack, so a larger -Xss may do
        as well.
      # A build with OpenMP reads only the second.
      env: {OPENBLAS_NUM_THREADS: '1', OMP_NUM_THREADS: '1'}
    - use: netlib-in-java
- product: Intel MKL
  origin: library
  modules: [libmkl*, mkl_*]
  remedies:
    - kind: workaround
      when: {hs_illegal_instruction: false}
      text: Run MKL on one thread, so that it loads no OpenMP runtime to clash with another.
      env: {MKL_THREADING_LAYER: SEQUENTIAL}
    - use: netlib-in-java
- product: BLAS
  origin: library
  modules: [libblas*, liblapack*, libBLAS.dylib, libjblas*, jblas*, netlib-native*, libnetlib*]
  packages: [org.jblas, com.github.fommil, dev.ludovic.netlib]
  advice: BLAS does not check its arrays against the dimensions that it is given.
  remedies: [{use: netlib-in-java}]
- product: OpenMP
  origin: library
  modules: [libiomp*, libomp.*]
  advice: Check that the process loads only one OpenMP runtime (libomp, libiomp5 or libgomp).
  remedies:
    - {kind: fix, text: '{library.advice}'}
    - use: openmp-one-thread
- product: CUDA libraries
  origin: library
  modules: [libcudart*, cudart*, libcublas*, cublas*, libcudnn*, cudnn*, libcufft*, libnccl*,
            libcusolver*, libcusparse*, libcurand*, libnvinfer*, libJCu*, JCu*.dll]
  packages: [jcuda]
  advice: The CUDA and cuDNN releases must be those that the Java library was built for, and the driver as new.
- product: RAPIDS cuDF
  origin: library
  modules: [libcudf*, cudf*]
  packages: [ai.rapids.cudf]
- product: OpenCL bindings
  origin: library
  modules: [libJOCL*, JOCL*, libaparapi*, aparapi*]
  packages: [org.jocl, com.aparapi, com.amd.aparapi, com.nativelibs4java.opencl]
- product: LLVM
  origin: library
  modules: [libLLVM*, LLVM*.dll, libjniLLVM*, jniLLVM.dll, libclang*]
  packages: [org.bytedeco.llvm]
  advice: >-
    LLVM's C API does not check its arguments: look for a null or wrongly typed value.
  remedies:
    - kind: fix
      when: {library.module: {glob: 'libLLVM*.so*'}, caller: {exists: false}}
      text: Unless the program uses LLVM itself, this is Mesa compiling a shader. Update Mesa and its LLVM together, or go back a version.
- product: Z3
  origin: library
  modules: [libz3*, z3.dll, z3java.dll]
  packages: [com.microsoft.z3]
  advice: Use a context on one thread, and none of its objects after closing it.
- product: OR-Tools
  origin: library
  modules: [libortools*, libjniortools*, jniortools*]
  packages: [com.google.ortools]
  advice: Load the native libraries first, and keep the solver or model referenced while its variables are in use.
- product: CPLEX
  origin: library
  modules: [libcplex*, cplex*]
  packages: [ilog.cplex]
- product: Gurobi
  origin: library
  modules: [libgurobi*, gurobi*]
  packages: [gurobi, com.gurobi]
- product: GLPK
  origin: library
  modules: [libglpk*, glpk*]
  packages: [org.gnu.glpk]
- product: GMP
  origin: library
  modules: [libgmp*]
- product: RDKit
  origin: library
  modules: [libGraphMolWrap*, GraphMolWrap*]
  packages: [org.RDKit]
- product: VTK
  origin: library
  modules: [libvtk*, vtk*.dll]
  packages: [vtk]

- product: Intel GKL
  origin: library
  modules: [libgkl_*]
  packages: [com.intel.gkl]
  remedies:
    - kind: workaround
      text:
        - {when: {blamed-code: {regex: '(?i)compression|flater'}}, value: 'In GATK, add --use-jdk-deflater and --use-jdk-inflater.'}
        - In GATK, use the Java code, with --pair-hmm-implementation LOGLESS_CACHING and --smith-waterman JAVA. It is slower.

- product: OpenVINO
  origin: library
  modules: [libopenvino*, openvino*]

- product: sherpa-onnx
  origin: library
  modules: [libsherpa-onnx*, sherpa-onnx*]
  packages: [com.k2fsa.sherpa]

- product: Hugging Face tokenizers
  origin: library
  modules: [libtokenizers*, tokenizers.dll]
  packages: [ai.djl.huggingface]
  advice: Do not use a tokenizer after closing it.

- product: cvc5
  origin: library
  modules: [libcvc5*]
  packages: [io.github.cvc5]

- product: Unicorn
  origin: library
  modules: [libunicorn*, unicorn*.dll]
