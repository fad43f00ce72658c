#include "model/platform/console.h"

#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <initializer_list>
#include <io.h>
#include <qt_windows.h>

namespace tf {

namespace {

UINT consolesInputPage = 0;
UINT consolesOutputPage = 0;

/// The console outlives us.
void restoreCodePages()
{
    SetConsoleCP(consolesInputPage);
    SetConsoleOutputCP(consolesOutputPage);
}

} // namespace

void prepareConsole()
{
    for (std::FILE *stream : {stdin, stdout, stderr}) {
        if (_fileno(stream) >= 0)
            _setmode(_fileno(stream), _O_BINARY);
    }
    consolesInputPage = GetConsoleCP();
    consolesOutputPage = GetConsoleOutputCP();
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    std::atexit(restoreCodePages);
}

void borrowConsole()
{
    // A stream that was redirected is there already.
    const bool hasOutput = GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) != FILE_TYPE_UNKNOWN;
    const bool hasErrors = GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
    if (AttachConsole(ATTACH_PARENT_PROCESS)) {
        if (!hasOutput)
            std::freopen("CONOUT$", "w", stdout);
        if (!hasErrors)
            std::freopen("CONOUT$", "w", stderr);
    }
    prepareConsole();
}

void returnConsole()
{
    restoreCodePages();
    FreeConsole();
}

bool isStandardErrorATerminal()
{
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode);
}

} // namespace tf
