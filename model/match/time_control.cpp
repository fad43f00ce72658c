#include "model/match/time_control.h"

#include "model/base/text.h"

#include <QMap>
#include <QRegularExpression>

using namespace std::chrono_literals;

namespace tf {
namespace {

const QMap<QChar, std::chrono::seconds> turnUnits{
    {u's', 1s}, {u'm', 1min}, {u'h', 1h}, {u'd', 24h}};

QString inUnits(std::chrono::milliseconds time, std::chrono::milliseconds unit)
{
    return QString::number(double(time.count()) / double(unit.count()), 'g', 12);
}

} // namespace

Expected<TimeControl> TimeControl::parse(const QString &text)
{
    static const QRegularExpression form(
        R"(^(\d*[.,]?\d+) ?(?:([smhd]|sec|seconds?|hours?|days?)|(?:m|min)? ?\+ ?(\d*[.,]?\d+) ?s?|min)$)");
    const QRegularExpressionMatch parts =
        form.match(text.normalized(QString::NormalizationForm_KC).simplified().toLower());
    if (!parts.hasMatch()) {
        return Error{Tr::tr("%1 is no clock; write 5+3 for five minutes plus three seconds a turn, "
                            "or 30s, 10m, 12h or 3d for so long each turn")
                         .arg(quoted(text))};
    }
    const auto secondsIn = [&](int part, double unit) {
        return std::chrono::duration<double>(parts.captured(part).replace(u',', u'.').toDouble()
                                             * unit);
    };
    const bool isPerTurn = parts.hasCaptured(2);
    const auto unit = isPerTurn ? turnUnits.value(parts.captured(2).front()) : 1s;
    const auto time = secondsIn(1, isPerTurn ? double(unit.count()) : 60);
    const auto increment = secondsIn(3, 1);
    if (time < 10ms || time > longest || increment > longest) {
        return Error{Tr::tr("a clock holds from 0.01 seconds to %1 hours, which %2 does not")
                         .arg(QString::number(longest.count()), quoted(text))};
    }
    return TimeControl{std::chrono::round<std::chrono::milliseconds>(time),
                       std::chrono::round<std::chrono::milliseconds>(increment), isPerTurn, unit};
}

QString TimeControl::id() const
{
    return isPerTurn ? inUnits(time, unit) + turnUnits.key(unit, u's')
                     : inUnits(time, 1min) + u'+' + inUnits(increment, 1s);
}

QString TimeControl::label() const
{
    if (isPerTurn && unit == 24h && time % unit == 0ms)
        return Tr::tr("%n day(s) each turn", nullptr, int(time / unit));
    if (isPerTurn && unit >= 1h)
        return Tr::tr("%1 h each turn").arg(inUnits(time, 1h));
    if (isPerTurn && unit == 1min)
        return Tr::tr("%1 min each turn").arg(inUnits(time, 1min));
    if (isPerTurn)
        return Tr::tr("%1 s each turn").arg(inUnits(time, 1s));
    if (increment == 0ms)
        return Tr::tr("%1 min").arg(inUnits(time, 1min));
    return Tr::tr("%1 min, plus %2 s a turn").arg(inUnits(time, 1min), inUnits(increment, 1s));
}

std::chrono::milliseconds TimeControl::lowTime() const
{
    return std::min<std::chrono::milliseconds>(time / 5, 20s);
}

std::chrono::milliseconds TimeControl::budget(std::chrono::milliseconds left) const
{
    constexpr int turnsToProvideFor = 30;
    return isPerTurn ? left / 2 : std::min(left / 2, left / turnsToProvideFor + increment / 2);
}

QString clockText(std::chrono::milliseconds time)
{
    const std::chrono::hh_mm_ss parts(std::max(time, 0ms));
    if (time >= 24h)
        return Tr::tr("%1d %2h").arg(time / 24h).arg(parts.hours().count() % 24);
    const auto twoDigits = [](auto part) {
        return QString::number(part.count()).rightJustified(2, u'0');
    };
    const QString seconds = u':' + twoDigits(parts.seconds());
    if (time >= 1h)
        return QString::number(parts.hours().count()) + u':' + twoDigits(parts.minutes()) + seconds;
    const QString shown = QString::number(parts.minutes().count()) + seconds;
    return time < 10s ? shown + u'.' + QString::number(parts.subseconds() / 100ms) : shown;
}

} // namespace tf
