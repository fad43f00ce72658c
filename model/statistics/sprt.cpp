#include "model/statistics/sprt.h"

#include "model/base/portable_math.h"
#include "model/base/text.h"
#include "model/statistics/score_estimate.h"

#include <QStringList>

#include <algorithm>
#include <array>
#include <cmath>

namespace tf {

Expected<Sprt::Hypotheses> Sprt::Hypotheses::parse(const QString &text)
{
    const QStringList parts = QString(text).replace(u'−', u'-').split(u',');
    std::array<bool, 2> areNumbers{};
    const Hypotheses read{parts.first().toDouble(&areNumbers[0]),
                          parts.last().toDouble(&areNumbers[1])};
    if (parts.size() != 2 || !areNumbers[0] || !areNumbers[1])
        return Error{Tr::tr("expected two Elo leads, such as 0,20, not %1").arg(quoted(text))};
    const Status sound = read.check();
    return sound ? Expected(read) : sound.error();
}

Status Sprt::Hypotheses::check() const
{
    if (std::isnan(elo0 + elo1) || std::max(std::abs(elo0), std::abs(elo1)) > largest)
        return Error{Tr::tr("an Elo lead must be from -%1 to %1").arg(largest)};
    if (elo0 >= elo1)
        return Error{Tr::tr("the first Elo lead must be less than the second")};
    return {};
}

QString Sprt::Hypotheses::id() const
{
    return QString("%1,%2").arg(elo0).arg(elo1);
}

Sprt::Sprt(Hypotheses hypotheses, int gamesPerGroup)
    : m_hypotheses(hypotheses), m_groups(2 * gamesPerGroup + 1, 1.0 / (2 * gamesPerGroup + 1))
{}

void Sprt::add(double points, double distinctShare)
{
    ++m_groups.at(std::size_t(std::lround(2 * points)));
    m_llr = distinctShare * (surpriseUnder(m_hypotheses.elo0) - surpriseUnder(m_hypotheses.elo1));
}

std::optional<Sprt::Verdict> Sprt::verdict() const
{
    if (std::abs(m_llr) < bound)
        return std::nullopt;
    return m_llr > 0 ? Verdict::H1 : Verdict::H0;
}

QString Sprt::verdictText() const
{
    const QString text = !verdict() ? Tr::tr("Undecided between leads of %1 and %2 Elo")
                         : verdict() == Verdict::H1
                             ? Tr::tr("H1: the first player's lead is nearer %2 Elo than %1")
                             : Tr::tr("H0: the first player's lead is nearer %1 Elo than %2");
    return text.arg(m_hypotheses.elo0).arg(m_hypotheses.elo1);
}

/// The log-likelihood that is lost by holding the mean to this lead's score. The best such
/// distribution is the observed one with each result divided by 1 + tilt × its excess.
double Sprt::surpriseUnder(double elo) const
{
    const double score = scoreOf(elo);
    const auto sumOver = [&](auto term) {
        double sum = 0;
        for (std::size_t result = 0; result < m_groups.size(); ++result)
            sum += m_groups[result] * term(double(result) / double(m_groups.size() - 1) - score);
        return sum;
    };
    double low = -1 / (1 - score);
    double high = 1 / score;
    double tilt = 0;
    constexpr int halvings = 40;
    for (int halving = 0; halving < halvings; ++halving) {
        (sumOver([&](double excess) { return excess / (1 + tilt * excess); }) > 0 ? low : high) =
            tilt;
        tilt = (low + high) / 2;
    }
    return sumOver([&](double excess) { return portable::log1p(tilt * excess); });
}

} // namespace tf
