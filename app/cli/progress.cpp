#include "app/cli/progress.h"

#include <QString>
#include <iostream>
#include <unistd.h>

namespace tf {

void showProgress(int done, int total)
{
    constexpr qint64 width = 40;
    if (isatty(STDERR_FILENO) == 0)
        return;
    const QString bar = QString(width * done / total, u'#').leftJustified(width);
    std::cerr << QString("\r[%1] %2/%3").arg(bar).arg(done).arg(total).toStdString() << std::flush;
}

void endProgress()
{
    if (isatty(STDERR_FILENO) != 0)
        std::cerr << '\n';
}

} // namespace tf
