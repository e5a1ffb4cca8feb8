# Libraries of the operating system and its desktop.

- product: C library
  origin: os
  modules: [libc.so*, libc-2.*, libc.musl-*, libc.a, libc_psr*, libpthread*, libdl.so*, libdl-2.*,
            libm.so*, libm-2.*, librt.so*, librt-2.*, libthr.so*, linux-vdso*, linux-gate*,
            libresolv*, libnss_*, libnsl*, libutil.so*, libutil-2.*]
  remedies: [{use: unknown-native-caller, when: {runs-on-musl: false, hs_illegal_instruction: false}}]
- product: dynamic loader
  origin: os
  modules: [ld-linux*, ld-2.*, ld-musl-*, ld.so*, ld64.so*, dyld, libdyld.dylib]
  remedies:
    # https://github.com/nativelibs4java/nativelibs4java/issues/436
    - kind: fix
      when: {signal: SIGFPE}
      text: >-
        A library has only a GNU hash table, which this old glibc cannot read. Run on a newer distribution, or link
        the library with -Wl,--hash-style=both.
    - kind: fix
      when: {caller-unknown: true, not: [{signal: SIGFPE}, {frame.module: {glob: ld-musl-*}}]}
      text: >-
        A library was probably being loaded, or used after it was unloaded. Delete unpacked copies from the temporary
        folder, check that its disk has room, and use builds and a JDK made for this distribution.
    - kind: investigate
      when: {caller-unknown: true, not: [{os: macos}, {frame.module: {glob: ld-musl-*}}]}
      text: Set LD_DEBUG=libs to have the loader name each library; the last is the suspect.
- product: C++ runtime
  origin: os
  modules: [libstdc++*, libc++.*, libc++abi*, libgcc_s*, libunwind.*, libgomp*, libatomic.*]
  remedies:
    - kind: workaround
      when: {caller-unknown: true, frame.module: {glob: [libunwind.so*, libgcc_s*]}, signal: SIGSEGV}
      text: >-
        If a profiler, or an allocator in LD_PRELOAD, records native stacks, run without it. This library walks them,
        and fails on Java's frames.
    - kind: fix
      when: {caller-unknown: true, not: {signal: SIGILL}}
      text: >-
        The JVM seldom calls this library, so update the program's JNI libraries. Take any other copy of it, such as
        Conda's or MATLAB's, off LD_LIBRARY_PATH and LD_PRELOAD.
- product: system libraries
  origin: os
  modules: [libz.so*, libz.1*, libbz2.*, liblzma.*, libselinux.*, libudev.*, libsystemd.*,
            libdbus-1.*, libuuid.*, libexpat.*, libpcre*, libcap.*, libmount.*, libblkid.*,
            libpam.*, libcrypt.*, libnuma.*, libffi.*, libffi-*, libicu*, libxml2.*, libgcrypt.*,
            libgpg-error.*, libbsd.*, libmd.so*, libbrotlicommon*, libbrotlidec*, libbrotlienc*]
  remedies:
    - kind: fix
      when: {caller-unknown: true, frame.module: {glob: libz.*}}
      text: Many JDKs use this zlib for java.util.zip. Use each Inflater, Deflater and zip stream on one thread, and not after end() or close().
- product: Kerberos
  origin: os
  modules: [libkrb5*, libgssapi*, libk5crypto*, libcom_err.*, libkeyutils.*]
  remedies:
    - {use: native-kerberos-off, when: {options: -Dsun.security.jgss.native=true}}
    - kind: fix
      when: {caller-unknown: true}
      text: >-
        Update what uses Kerberos: a native database or Kafka client, or the JDK if sun.security.jgss.native is set. Load only one copy of
        these libraries, and use each credential on one thread.
- product: X11
  origin: os
  modules: [libX11*, libxcb*, libXext.*, libXrender.*, libXi.*, libXtst.*, libXau.*, libXdmcp.*,
            libXrandr.*, libXcursor.*, libXfixes.*, libXinerama.*, libXcomposite.*, libXdamage.*,
            libXxf86vm.*, libXt.*, libXm.*, libxkbcommon*]
  remedies:
    - kind: workaround
      when: {frame.symbol: {regex: '^_Xim|^X(?:FilterEvent|\w+I[CM](?:Values|Focus)?)$'}}
      text: Run without the input method server, such as IBus or Fcitx. You cannot then type through it in this program.
      env: {XMODIFIERS: '@im=none'}
    - kind: fix
      when: {any: [{frame.symbol: {regex: '^_?X(?:Lock|Reply|Send|Flush|EventsQueued)'}}, {section.context: {contains: XInitThreads}}]}
      text: Call XInitThreads before any other X11 call, or use the display from one thread only.
    - kind: fix
      when: {caller-unknown: true}
      text: Update whatever calls X11. Most often that is the window toolkit (the JDK, JavaFX, SWT or LWJGL), the graphics driver or a library for hot keys.
- product: Wayland
  origin: os
  modules: [libwayland-*, libdecor-*]
  remedies:
    - kind: workaround
      when: {any: [{caller.product: [SWT, JavaFX]}, {frames: {product: GTK}}]}
      text: Have GTK use X11, through XWayland.
      env: {GDK_BACKEND: x11}
    - kind: workaround
      when: {caller-unknown: true}
      text: Run under X11 or XWayland (for GTK, GDK_BACKEND=x11), or update the window toolkit and the graphics driver.
- product: GTK
  origin: os
  modules: [libgtk-*, libgdk-*, libgdk_pixbuf*, libatk-*, libatspi.*, libpango*, libcairo*,
            libpixman-*, libepoxy.*, libcanberra*, libgail*, liboxygen-gtk*, libmurrine.*,
            libunity-gtk*]
  remedies: [{use: gtk-parts-off}]
- product: GLib
  origin: os
  modules: [libglib-2*, libgobject-2*, libgio-2*, libgmodule-2*, libgthread-2*, libgvfs*, libdconf*,
            libgconf*]
- product: system fonts
  origin: os
  modules: [libfreetype.so.*, libfontconfig.*, libharfbuzz.so.*, libgraphite2.*, libpng*]
  remedies: [{use: font-suspect}]
- product: Linux audio
  origin: os
  modules: [libasound*, libpulse*, libpipewire*, libjack.*]
  remedies:
    - use: openal-other-backend
    - kind: fix
      when: {caller-unknown: true}
      text: Close an audio line or device only after its threads have stopped, and update the sound server and its ALSA plug-in.
- product: CUPS
  origin: os
  modules: [libcups.*]
  remedies:
    - {kind: fix, when: {caller-unknown: true}, text: 'Update the JDK and CUPS, and remove printers that are unreachable or have a broken driver.'}
- product: OpenGL loader
  origin: os
  modules: [libGL.so*, libGLX.so*, libGLdispatch.*, libEGL.so*, libOpenGL.so*, libGLU.*,
            libGLESv2.so*, opengl32.dll, glu32.dll]
  remedies: [{use: driver-behind-loader}]
- product: GPU API loader
  origin: os
  modules: [libvulkan.*, vulkan-1.dll, libOpenCL.*, OpenCL.dll]
  remedies: [{use: driver-behind-loader}]
- product: macOS runtime
  origin: os
  modules: [libsystem_*, libSystem.B.dylib, libobjc*, libdispatch.*, libxpc.dylib, libswift*,
            libauto.dylib]
  remedies: [{use: unknown-native-caller, when: {not: {frame.module: {glob: libobjc*}}}}]
- product: AppKit
  origin: os
  modules: [AppKit, HIToolbox, HIServices, UIFoundation, Carbon, CarbonCore, Cocoa, ViewBridge,
            SkyLight, WindowManagement, FinderKit, TextInput*, InputMethodKit, DFRFoundation,
            AccessibilitySupport, CoreAutoLayout, UniversalAccess, CollectionViewCore]
- product: macOS frameworks
  origin: os
  modules: [CoreFoundation, Foundation, CoreGraphics, QuartzCore, CoreText, CoreServices, CoreAudio,
            CoreVideo, CoreMedia*, CoreImage, CoreUI, CoreDisplay, CFNetwork, AudioToolbox*,
            AVFoundation, AVFCapture, IOKit, IOSurface, ImageIO, Security, LaunchServices,
            SystemConfiguration, FSEvents, JavaRuntimeSupport, JavaVM, libFontParser.dylib,
            libFontRegistry.dylib, ColorSync, Metal, OpenGL, libGL.dylib, OpenCL, IOBluetooth,
            CoreBluetooth, IOUSBHost, CoreMIDI, CoreData, CoreLocation, CoreHaptics, GameController,
            AudioUnit, AVFAudio, AVKit, MediaToolbox, VideoToolbox, QTKit, QuickLook, MetalKit,
            MetalTools, PrintCore, DesktopServicesPriv, DiskArbitration, ApplicationServices, ATS,
            AE, FontServices, Network, libnetwork.dylib, libxpc.dylib, libswift*.dylib, Heimdal,
            UserNotifications, RunningBoardServices, BaseBoard, BoardServices]
- product: Windows
  origin: os
  modules: [ntdll.dll, kernelbase.dll, kernel32.dll, kernel.appcore.dll, advapi32.dll, sechost.dll,
            rpcrt4.dll, user32.dll, win32u.dll, gdi32*.dll, gdiplus.dll, imm32.dll, msctf.dll,
            usp10.dll, uxtheme.dll, dwmapi.dll, dwrite.dll, comctl32.dll, comdlg32.dll, psapi.dll,
            version.dll, winmm*.dll, dbghelp.dll, dbgcore.dll, apphelp.dll, userenv.dll,
            setupapi.dll, cfgmgr32.dll, powrprof.dll, pdh.dll, winspool.drv, wow64*.dll,
            api-ms-win-*, textinputframework.dll, textshaping.dll, CoreMessaging.dll,
            CoreUIComponents.dll, UIAutomationCore.dll, oleacc.dll, windowscodecs.dll, hid.dll,
            winscard.dll, lpk.dll, profapi.dll, tiptsf.dll, msimg32.dll, dui70.dll, duser.dll,
            mscms.dll, icm32.dll, msls31.dll, riched20.dll, wtsapi32.dll, winsta.dll, winusb.dll,
            devobj.dll, ntmarta.dll, mpr.dll, wldp.dll, wintypes.dll, inputhost.dll,
            dataexchange.dll, windows.ui*.dll, windows.devices.*.dll, bthprops.cpl, irprops.cpl]
  remedies:
    - {use: other-input-method, when: {frame.module: {glob: [msctf.dll, imm32.dll, textinputframework.dll]}}}
    - {use: font-suspect, when: {frame.module: {glob: [dwrite.dll, usp10.dll, textshaping.dll]}}}
    - kind: fix
      when: {frame.module: winspool.drv}
      text: Update or remove the printers' drivers, which this library loads into the process. Start with the default printer.
    - {use: unknown-native-caller, when: {frame.module: {glob: [ntdll.dll, kernelbase.dll, kernel32.dll]}}}
- product: Visual C++ runtime
  origin: os
  modules: [ucrtbase*, msvcr*, msvcp*, vcruntime*, vcomp*, concrt*]
  remedies:
    - kind: fix
      when:
        caller-unknown: true
        any:
          - {frame.module: {glob: msvcr71.dll}, jvm.major: 6}
          - {frame.module: {glob: [msvcr100.dll, msvcr120.dll]}, jvm.major: [7, 8]}
      text: Update the JDK (you run {jvm.version}). This runtime comes with it, and mostly serves the JDK's own libraries.
    - use: unknown-native-caller
- product: Windows COM
  origin: os
  modules: [ole32.dll, oleaut32.dll, combase.dll, clbcatq.dll, atl.dll, atlthunk.dll, actxprxy.dll,
            wbem*.dll, fastprox.dll]
  remedies:
    - kind: fix
      when: {native-by-jdk: false}
      text: Initialise COM on each thread that uses it, and use an object only on the thread that made it and not after its release.
- product: Windows shell
  origin: os
  modules: [shell32.dll, shlwapi.dll, shcore.dll, windows.storage.dll, propsys.dll,
            explorerframe.dll, thumbcache.dll, twinapi*.dll]
  remedies:
    - kind: workaround
      when: {caller-unknown: true}
      text: >-
        File dialogs make most such calls. Update the JDK or toolkit, and look for a shell extension or a broken
        shortcut on the desktop.
- product: Windows networking
  origin: os
  modules: [ws2_32.dll, wsock32.dll, mswsock.dll, iphlpapi.dll, dnsapi.dll, winhttp.dll,
            wininet.dll, nsi.dll, dhcpcsvc*.dll, fwpuclnt.dll, rasadhlp.dll, napinsp.dll,
            pnrpnsp.dll, winrnr.dll, nlaapi.dll, wshbth.dll, netapi32.dll, urlmon.dll, iertutil.dll]
  remedies:
    - kind: workaround
      when: {any: [{caller-unknown: true}, {native-by-jdk: true}]}
      text: Turn off VPN, proxy and antivirus software, which hooks into Winsock; netsh winsock reset removes what it left.
- product: Windows cryptography
  origin: os
  modules: [crypt32.dll, cryptsp.dll, cryptbase.dll, bcrypt.dll, bcryptprimitives.dll, ncrypt.dll,
            rsaenh.dll, secur32.dll, sspicli.dll, wintrust.dll, msasn1.dll]
- product: Windows media
  origin: os
  modules: [mf.dll, mfksproxy.dll, mfmp4srcsnk.dll, mfperfhelper.dll, devenum.dll, qedit.dll,
            msdmo.dll, avrt.dll, mfplat.dll, mfcore.dll, mfreadwrite.dll, mfsensorgroup.dll,
            RTWorkQ.dll, FrameServer*.dll, quartz.dll, qcap.dll, ksproxy.ax, dsound.dll,
            audioses.dll, mmdevapi.dll, wdmaud.drv, msvfw32.dll, avicap32.dll, dinput*.dll,
            xinput*.dll]
  remedies:
    - kind: workaround
      text: Update the driver of the camera or sound device, and remove virtual cameras and codec packs.
- product: DirectX
  origin: os
  modules: [d3d9.dll, d3d11.dll, d3d12*.dll, d3d10*.dll, d2d1.dll, dxgi.dll, dxcore.dll, ddraw.dll,
            dcomp.dll, d3dcompiler*]
  remedies:
    - {use: direct3d-off, when: {frame.module: {glob: [d3d9.dll, ddraw.dll]}, caller: {exists: false}}}
    - use: driver-behind-loader
- product: ODBC
  origin: os
  modules: [odbc32.dll, libodbc.*]
  remedies:
    - {product: JDBC-ODBC bridge, when: {caller-unknown: true, jvm.major: {le: 7}}}
