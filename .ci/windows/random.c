// Wine before 8.16 lacks bcryptprimitives.dll, from which Rust draws random bytes on Windows 10 and later.

#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) { return RtlGenRandom(bytes, (ULONG)count); }
