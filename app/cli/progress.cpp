#include "app/cli/progress.h"

#include "model/platform/console.h"

#include <iostream>
#include <mutex>
#include <string>

namespace tf {
namespace {

std::mutex progressMutex; ///< Guards std::cerr and the bar.
std::string shownBar;

} // namespace

void showProgress(int done, int total)
{
    constexpr qint64 width = 40;
    if (!isStandardErrorATerminal())
        return;
    const QString bar = QString(width * done / total, u'#').leftJustified(width);
    const std::scoped_lock lock(progressMutex);
    shownBar = QString("[%1] %2/%3").arg(bar).arg(done).arg(total).toStdString();
    std::cerr << '\r' + shownBar;
}

void printAboveProgress(const QString &line)
{
    const std::scoped_lock lock(progressMutex);
    const std::string wipe =
        shownBar.empty() ? std::string() : '\r' + std::string(shownBar.size(), ' ') + '\r';
    std::cerr << wipe + line.toStdString() + '\n' + shownBar;
}

void endProgress()
{
    const std::scoped_lock lock(progressMutex);
    if (!shownBar.empty())
        std::cerr << '\n';
    shownBar.clear();
}

} // namespace tf
