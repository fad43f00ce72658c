# Cross-compiles for 64-bit Windows, against the libraries that libraries.sh builds.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)

set(CMAKE_FIND_ROOT_PATH /work/windows/prefix /work/windows/openssl/Library)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)

# Debian's own Qt, of the same version, supplies moc and rcc.
set(QT_HOST_PATH /usr CACHE PATH "")
set(QT_HOST_PATH_CMAKE_DIR /usr/lib/x86_64-linux-gnu/cmake CACHE PATH "")

# This OpenSSL was built by Microsoft's compiler, and MinGW links to the DLLs themselves.
set(OPENSSL_INCLUDE_DIR /work/windows/openssl/Library/include CACHE PATH "")
set(LIB_EAY /work/windows/openssl/Library/bin/libcrypto-3-x64.dll CACHE FILEPATH "")
set(SSL_EAY /work/windows/openssl/Library/bin/libssl-3-x64.dll CACHE FILEPATH "")
