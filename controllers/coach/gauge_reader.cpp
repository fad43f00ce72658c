#include "controllers/coach/gauge_reader.h"

#include <algorithm>
#include <cmath>

namespace tf {
namespace {

void settle(Gauge &chances, const Outcome &outcome)
{
    for (int seat = 0; seat < chances.values.size(); ++seat)
        chances.values[seat] = outcome.best.contains(seat) ? 1.0 / double(outcome.best.size()) : 0;
}

bool readTheSame(const Gauge &one, const Gauge &other)
{
    return std::ranges::equal(one.values, other.values, [](double left, double right) {
        return left == right || (std::isnan(left) && std::isnan(right));
    });
}

} // namespace

GaugeReader::GaugeReader(const Match &match, Viewer viewer)
    : m_match(match), m_viewer(viewer), m_gauges(read())
{}

const QList<Gauge> &GaugeReader::readAfterAction()
{
    const Match::Entry &entry = *m_match.lastEntry();
    if (!m_match.game().hasLongTurns || entry.isResignation || m_match.outcome())
        return m_gauges = read();
    m_hasNews = m_hasNews || !entry.played.events->seenBy(m_viewer)->isEmpty();
    if (m_match.turn() == entry.turn)
        return m_gauges;
    const QList<Gauge> gauges = read();
    if (m_hasNews || !std::ranges::equal(gauges.sliced(1), m_gauges.sliced(1), readTheSame))
        m_gauges = gauges;
    m_hasNews = false;
    return m_gauges;
}

QList<Gauge> GaugeReader::read() const
{
    const Coach &coach = *m_match.game().coach;
    const auto view = m_match.view(m_viewer);
    QList<Gauge> gauges = coach.gauges(*view);
    for (int seat = 0; double &chance : gauges.first().values)
        chance = coach.chanceAmong(m_match.setup().typicalLevel(), *view, seat++, chance);
    if (const auto outcome = m_match.outcome())
        settle(gauges.first(), *outcome);
    return gauges;
}

} // namespace tf
