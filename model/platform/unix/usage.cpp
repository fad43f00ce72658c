#include "model/platform/usage.h"

#include <QFile>
#include <QStringList>

#include <unistd.h>

namespace tf {

Usage usageOf(qint64 processId)
{
    const auto report = [processId](const char *name) {
        QFile file(QString("/proc/%1/%2").arg(processId).arg(name));
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    };
    const QStringList fields = report("stat").section(") ", -1).split(u' ');
    const double ticks = fields.value(11).toDouble() + fields.value(12).toDouble();
    return {report("status").section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024,
            ticks / double(sysconf(_SC_CLK_TCK))};
}

} // namespace tf
