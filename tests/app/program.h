#pragma once

#include "model/base/json.h"
#include "tests/support/network.h"

#include <QProcess>

namespace tf::test {

/// threefronts-cli, running until this is destroyed.
struct Program
{
    explicit Program(const QStringList &arguments) { process.start(CLI_PROGRAM, arguments); }
    ~Program()
    {
        process.kill();
        process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Program)

    QJsonObject readJson()
    {
        runUntil(
            [this] { return process.canReadLine() || process.state() == QProcess::NotRunning; });
        const auto object = parseJsonObject(process.readLine());
        if (!object)
            qFatal("%s", process.readAllStandardError().constData());
        return *object;
    }

    int finish()
    {
        return runUntil([this] { return process.state() == QProcess::NotRunning; })
                   ? process.exitCode()
                   : -1;
    }

    QProcess process;
};

} // namespace tf::test
