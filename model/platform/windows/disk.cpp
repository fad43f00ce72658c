#include "model/platform/disk.h"

#include <io.h>
#include <qt_windows.h>

namespace tf {

Status syncToDisk(QFileDevice &file)
{
    if (!file.flush())
        return Error{file.errorString()};
    if (!FlushFileBuffers(reinterpret_cast<HANDLE>(_get_osfhandle(file.handle()))))
        return Error{qt_error_string(int(GetLastError()))};
    return {};
}

void surviveFileSizeLimit() {} // Windows has no such limit.

} // namespace tf
