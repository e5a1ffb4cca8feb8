# The JDK's own libraries and packages. Names are exact: libzip.so.4 is not the JDK's libzip.so.

- product: HotSpot
  origin: jdk
  modules: [libjvm.*, jvm.dll]
- product: Java class library
  origin: jdk
  modules: [libjava.so, libjava.dylib, java.dll, libverify.so, libverify.dylib, verify.dll,
            libsyslookup.so, libsyslookup.dylib, syslookup.dll, libprefs.so, libprefs.dylib,
            prefs.dll, lible.so, lible.dylib, le.dll, librmi.so, librmi.dylib, rmi.dll, libhpi.so,
            hpi.dll]
  packages: [java, javax.swing, javax.crypto, javax.net, javax.security, javax.management,
             javax.imageio, javax.sound, javax.naming, javax.print, javax.xml, javax.script, jdk,
             sun, com.sun.proxy, com.sun.crypto, com.sun.jmx, com.sun.management,
             com.sun.org.apache, com.sun.tools, com.sun.net, com.sun.jndi, com.sun.security,
             com.sun.java]
  remedies:
    - kind: workaround
      when: {frame.module: [libverify.so, libverify.dylib, verify.dll]}
      text: The verifier was reading a class of an old format. Update or leave out the agent, obfuscator or old jar that made it.
- product: Java launcher
  origin: jdk
  modules: [libjli.*, jli.dll, java, java.exe, javaw.exe, libjsig.*]
- product: JDK zip
  origin: jdk
  modules: [libzip.so, libzip.dylib, zip.dll]
  packages: [java.util.zip, java.util.jar]
- product: JDK module image
  origin: jdk
  modules: [libjimage.so, libjimage.dylib, jimage.dll]
  packages: [jdk.internal.jimage]
- product: JDK networking
  origin: jdk
  modules: [libnet.so, libnet.dylib, net.dll, libextnet.so, libextnet.dylib, extnet.dll, libsctp.so,
            libsctp.dylib, sctp.dll]
  packages: [java.net, sun.net]
  remedies:
    - kind: workaround
      when: {blamed-code: {regex: 'DefaultProxySelector|getSystemProx'}}
      text: Keep the JDK from asking the desktop for its proxies; name them with -Dhttps.proxyHost.
      flags: [-Djava.net.useSystemProxies=false]
    - kind: workaround
      when: {blamed-code: {regex: 'Inet6|NetworkInterface'}}
      text: Use IPv4 alone, if the network allows it.
      flags: [-Djava.net.preferIPv4Stack=true]
    - kind: workaround
      when: {os: windows}
      text: Run once without VPN, proxy and antivirus software, which hooks into Winsock and adds network adapters.
- product: JDK NIO
  origin: jdk
  modules: [libnio.so, libnio.dylib, nio.dll]
  packages: [sun.nio]
- product: AWT
  origin: jdk
  modules: [libawt.so, libawt.dylib, awt.dll, libjawt.so, libjawt.dylib, jawt.dll,
            libsplashscreen.so, libsplashscreen.dylib, splashscreen.dll, libmlib_image.so,
            libmlib_image.dylib, mlib_image.dll, libawt_*, libmawt.so, libosx.dylib,
            libosxapp.dylib, libosxui.dylib, liblwawt.dylib, JavaNativeFoundation]
  packages: [java.awt, sun.awt, sun.lwawt, sun.java2d, sun.print, sun.swing, com.apple.laf,
             com.apple.eawt]
  threads: [AWT-XAWT, AWT-Windows, Swing-Shell, Java2D Disposer, D3D Screen Updater]
  remedies:
    - kind: workaround
      when: {blamed-code: {contains: GtkFileDialogPeer}}
      text: Have AWT draw its own file dialogs in place of GTK's.
      flags: [-Dsun.awt.disableGtkFileDialogs=true]
    - kind: workaround
      when: {any: [{blamed-code: {contains: Win32ShellFolder}}, {thread.name: Swing-Shell}]}
      text: >-
        Look for a shell extension, or a broken shortcut on the desktop, that the file chooser trips over; or use
        java.awt.FileDialog.
    - kind: workaround
      when: {blamed-code: {regex: 'ReadRegionsInList|ReadAreaToImage|XRobotPeer[._]getRGBPixels'}}
      text: java.awt.Robot was reading the screen, which older JDKs cannot do under Wayland. Log in to an X11 session, or take no screenshots.
    - {use: other-input-method, when: {blamed-code: {regex: 'InputMethod|XIM|X(?:Create|Destroy)IC|(?i:imm32|msctf)'}}}
    - {use: assistive-technology-off, when: {blamed-code: {regex: 'Accessib'}}}
- product: JDK fonts
  origin: jdk
  modules: [libfontmanager.so, libfontmanager.dylib, fontmanager.dll, libt2k.so, libt2k.dylib,
            t2k.dll, libfreetype.so, libfreetype.dylib, freetype.dll, libharfbuzz.so,
            libharfbuzz.dylib, libfreetype.6.dylib]
  packages: [sun.font]
- product: JDK imaging
  origin: jdk
  modules: [libjavajpeg.so, libjavajpeg.dylib, javajpeg.dll, liblcms.so, liblcms.dylib, lcms.dll,
            libkcms.so, libkcms.dylib, kcms.dll, libdcpr.so, libdcpr.dylib, dcpr.dll, libjpeg.so,
            jpeg.dll, cmm.dll, libcmm.so]
  packages: [com.sun.imageio, sun.java2d.cmm]
  remedies:
    - kind: workaround
      when: {jvm.major: 8, blamed-code: {regex: '(?i)lcms'}}
      text: Use the older colour engine, if this JDK 8 has it (Oracle's does).
      flags: [-Dsun.java2d.cmm=sun.java2d.cmm.kcms.KcmsServiceProvider]
      complete: false
    - kind: fix
      when: {blamed-code: {regex: '(?i)jpeg'}}
      text: Give each thread its own ImageReader or ImageWriter, and do not dispose of one that is in use.
- product: Java Sound
  origin: jdk
  modules: [libjsound*, jsound*]
  packages: [com.sun.media.sound]
  threads: ['Java Sound *']
- product: JDK security
  origin: jdk
  modules: [libsunec.so, libsunec.dylib, sunec.dll, libj2pkcs11.*, j2pkcs11.dll, libj2gss.*,
            j2gss.dll, libj2pcsc.*, j2pcsc.dll, libjaas*, jaas*.dll, sunmscapi.dll,
            w2k_lsa_auth.dll, sspi_bridge.dll, libosxsecurity.dylib, libosxkrb5.dylib]
  packages: [sun.security]
  remedies:
    - {use: system-fips-off, when: {any: [{products: 'library: NSS'}, {frames: {product: NSS}}]}}
    - {use: native-kerberos-off, when: {blamed-code: {regex: 'j2gss|sspi_bridge|jgss\.wrapper'}}}
- product: JDK management
  origin: jdk
  modules: [libmanagement.*, libmanagement_*, management.dll, management_*.dll, libattach.so,
            libattach.dylib, attach.dll, libsaproc.so, libsaproc.dylib, saproc.dll]
  packages: [sun.management]
- product: JDWP debug agent
  origin: jdk
  modules: [libjdwp.so, libjdwp.dylib, jdwp.dll, libdt_socket.so, libdt_socket.dylib, dt_socket.dll,
            libnpt.so, libnpt.dylib, npt.dll, dt_shmem.dll]
  threads: ['JDWP *']
- product: JDK instrumentation
  origin: jdk
  modules: [libinstrument.so, libinstrument.dylib, instrument.dll, libhprof.so, libhprof.dylib,
            hprof.dll]
  packages: [sun.instrument]
  remedies:
    - {kind: workaround, text: 'Run without each agent in turn, and update the one at fault. This library only serves agents.'}
- product: Java Access Bridge
  origin: jdk
  modules: [JavaAccessBridge*, WindowsAccessBridge*]
  remedies:
    - {kind: workaround, text: 'Turn the Access Bridge off, unless a screen reader needs it.', command: jabswitch -disable}
- product: JDK vector maths
  origin: jdk
  modules: [libjsvml.so, jsvml.dll, libsimdsort.so, libsleef.so]
- product: Graal compiler
  origin: jdk
  modules: [libjvmcicompiler.*, jvmcicompiler.dll]
  packages: [org.graalvm.compiler]
- product: Java deployment
  origin: jdk
  modules: [deploy.dll, libdeploy.*, jp2*.dll]
  packages: [com.sun.deploy, com.sun.javaws]
