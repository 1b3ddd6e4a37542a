/* Windows 10 has this function, and Wine 8 does not. Without it, calamine cannot be loaded. */
#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T size) {
    return RtlGenRandom(bytes, size);
}
