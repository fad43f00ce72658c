#include "model/platform/disk.h"

#include <QFileDevice>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace tf {

Status syncToDisk(QFileDevice &file)
{
    if (!file.flush())
        return Error{file.errorString()};
#ifdef Q_OS_WIN
    const int failed = ::_commit(file.handle());
#else
    const int failed = ::fsync(file.handle());
#endif
    return failed == 0 ? Status() : Error{qt_error_string()};
}

} // namespace tf
