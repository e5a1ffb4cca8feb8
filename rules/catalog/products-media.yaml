# Libraries for images, sound, video and devices.

- product: OpenCV
  origin: library
  modules: [libopencv*, opencv_*, libjniopencv*, jniopencv*, cv2*.dll, cxcore*, highgui*]
  packages: [org.opencv, org.bytedeco.opencv, com.googlecode.javacv]
  symbols: ['cv::*', org.bytedeco.javacpp.opencv_*]
  advice: >-
    Check that each image is not empty or released, and that no other thread uses the same Mat or
    capture.
  remedies:
    - kind: workaround
      when: {any: [{frames: {symbol: {glob: 'cv::ocl::*'}}}, {frames: {module: {glob: '*OpenCL*'}}}, {library.origin: driver}]}
      text: Have OpenCV do without OpenCL.
      env: {OPENCV_OPENCL_RUNTIME: disabled}
    - use: javacpp-early-free
- product: FFmpeg
  origin: library
  modules: [libavcodec*, libavformat*, libavutil*, libavfilter*, libavdevice*, libswscale*,
            libswresample*, avcodec*, avformat*, avutil*, avfilter*, avdevice*, swscale*,
            swresample*, libjniav*, jniav*, libjnisw*, jnisw*]
  packages: [org.bytedeco.ffmpeg]
  advice: Do not stop or release a grabber or recorder while another thread uses it.
  remedies: [{use: javacpp-early-free}]
- product: JavaCV
  origin: library
  packages: [org.bytedeco.javacv]
  advice: Clone a Frame that must outlive the next grab, and do not stop a grabber or recorder that another thread uses.
- product: Xuggler
  origin: library
  modules: [libxuggle*, xuggle*]
  packages: [com.xuggle]
  advice: Xuggler is no longer maintained; JavaCV also wraps FFmpeg.
- product: VLC
  origin: library
  modules: [libvlc*]
  packages: [uk.co.caprica.vlcj]
  advice: >-
    Keep a Java reference to each media player, and do not call libvlc from its own event callbacks.
- product: GStreamer
  origin: library
  modules: [libgst*, gstreamer-1*]
  packages: [org.freedesktop.gstreamer, org.gstreamer]
- product: WebRTC
  origin: library
  modules: [libwebrtc*, webrtc-java*, libjingle_peerconnection*]
  packages: [dev.onvoid.webrtc, org.webrtc]
- product: Webcam Capture
  origin: library
  modules: [OpenIMAJGrabber*, libOpenIMAJGrabber*]
  packages: [com.github.sarxos.webcam]
- product: Java Media Framework
  origin: library
  modules: [jmvfw.dll, jmutil.dll, jmdaud.dll, libjmutil*]
  packages: [javax.media]
  advice: JMF is no longer maintained and is 32-bit only; JavaFX media, vlcj and JavaCV replace it.
- product: Tesseract
  origin: library
  modules: [libtesseract*, tesseract*, libjnitesseract*, jnitesseract*, liblept*, libjnilept*,
            jnilept*]
  packages: [net.sourceforge.tess4j, org.bytedeco.tesseract]
  advice: >-
    Check that the language's traineddata file is found, and give each thread its own instance.
  remedies:
    # https://github.com/nguyenq/tess4j/issues/105
    - kind: workaround
      when:
        not: {os: windows}
        any: [{section.context: {contains: 'strcmp(locale'}}, {blamed-code: {regex: 'ERRCODE(?:::|5)error'}}]
      text: Run in the C locale, which Tesseract 4.0 insists on, or update it to 4.1.0 or later.
      env: {LC_ALL: C}
    - kind: fix
      when: {any: [{section.context: {contains: [traineddata, TESSDATA_PREFIX]}}, {blamed-code: {regex: 'recog_all_words|GetUTF8Text|getOCRText|TessBaseAPIRecognize'}}]}
      text: Point setDatapath or TESSDATA_PREFIX at the folder with the language's traineddata, made for this version of Tesseract.
- product: ImageMagick
  origin: library
  modules: [libMagick*, libJMagick*, jmagick.dll, CORE_RL_*]
  packages: [magick]
- product: libvips
  origin: library
  modules: [libvips*]
- product: WebP
  origin: library
  modules: [libwebp*, '*webp-imageio*']
  packages: [com.luciad.imageio.webp]
- product: libjpeg-turbo
  origin: library
  modules: [libturbojpeg*, turbojpeg.dll]
  packages: [org.libjpegturbo]
- product: PDFium
  origin: library
  modules: [libpdfium*, pdfium.dll]
  advice: PDFium is not thread-safe; call it from one thread at a time, and close pages before their document.
- product: MuPDF
  origin: library
  modules: [libmupdf*]
  packages: [com.artifex.mupdf]
- product: Opus
  origin: library
  modules: [libopus*, opus.dll]
- product: PortAudio
  origin: library
  modules: [libportaudio*, portaudio*]
- product: Vosk
  origin: library
  modules: [libvosk*]
  packages: [org.vosk]
  advice: Check that the model's folder exists and is whole, and give each thread its own Recognizer.
- product: whisper.cpp
  origin: library
  modules: [libwhisper*, whisper*.dll]
- product: nrjavaserial
  origin: library
  modules: [libNRJavaSerial*]
  advice: Do not close a port while another thread uses it.
- product: RXTX
  origin: library
  modules: [librxtx*, rxtx*.dll]
  packages: [gnu.io]
  advice: Do not close a port while another thread uses it.
  remedies:
    - {kind: fix, text: 'Replace RXTX, which is no longer maintained, by jSerialComm or by its fork nrjavaserial.'}
    - kind: workaround
      when: {os: windows, any: [{jvm.version: {ge: 8u261}}, {jvm.version: {exists: false}}]}
      text: Until then, run on an old update of JDK 8. RXTX's Windows builds of 2008 crash on late ones, and on 11 and later.
- product: jSSC
  origin: library
  modules: [libjSSC*, jSSC*]
  packages: [jssc]
  remedies:
    # https://github.com/java-native/jssc/issues/65
    - kind: fix
      when: {not: {blamed-code: {regex: '(?i)jssc-2\.9'}}}
      text: >-
        Move to io.github.java-native:jssc 2.9.2 or later, and delete the .jssc folder in the home folder. On
        Windows, 2.8 crashes on later JDKs than 8u251, which is the other way out.
- product: jSerialComm
  origin: library
  modules: [libjSerialComm*, jSerialComm*, '*-jSerialComm.dll', '*-libjSerialComm.*']
  packages: [com.fazecast.jSerialComm]
  advice: Do not close a port while another thread reads it, and delete unpacked copies of older versions.
- product: libusb
  origin: library
  modules: [libusb*, javalibusb*]
  packages: [org.usb4java]
  symbols: [libusb_*]
  advice: Stop all transfers and event handling before closing the device or the context.
- product: HIDAPI
  origin: library
  modules: [libhidapi*, hidapi*]
  packages: [org.hid4java]
- product: BlueCove
  origin: library
  modules: [libbluecove*, bluecove*, intelbth*]
  packages: [com.intel.bluetooth]
  advice: BlueCove is no longer maintained, and does not fit current systems.
- product: TinyB
  origin: library
  modules: [libtinyb*, libjavatinyb*]
  packages: [tinyb]
- product: Pi4J
  origin: library
  modules: [libpi4j*, libwiringPi*, libpigpio*]
  packages: [com.pi4j]
- product: WPILib
  origin: library
  modules: [libwpi*, wpiHal*, wpiutil*, libntcore*, ntcore*, libcscore*, cscore*,
            libhalsim*, halsim*]
  packages: [edu.wpi.first]
- product: Leap Motion
  origin: library
  modules: [libLeap*, Leap.dll, LeapJava.dll]
  packages: [com.leapmotion]
- product: OpenNI
  origin: library
  modules: [libOpenNI*, OpenNI*, libSimpleOpenNI*, SimpleOpenNI*]
  packages: [org.openni]
- product: JACOB
  origin: library
  modules: [jacob*.dll]
  packages: [com.jacob]
  advice: >-
    Use a COM object only on the thread that made it, and not after that thread's ComThread.Release.
- product: com4j
  origin: library
  modules: [com4j*]
  packages: [com4j]

- product: mpv
  origin: library
  modules: [libmpv*, mpv-*.dll]

- product: MediaInfo
  origin: library
  modules: [libmediainfo*, MediaInfo*.dll]

- product: FluidSynth
  origin: library
  modules: [libfluidsynth*]

- product: RealSense
  origin: library
  modules: [librealsense*, realsense2.dll]
