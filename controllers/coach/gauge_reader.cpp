#include "controllers/coach/gauge_reader.h"

#include <algorithm>
#include <cmath>

namespace tf {
namespace {

bool readTheSame(const Gauge &one, const Gauge &other)
{
    return std::ranges::equal(one.values, other.values, [](double left, double right) {
        return left == right || (std::isnan(left) && std::isnan(right));
    });
}

} // namespace

QList<double> finalChances(const Outcome &outcome, int seats)
{
    QList<double> chances(seats);
    for (const int seat : outcome.best)
        chances[seat] = 1.0 / double(outcome.best.size());
    return chances;
}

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
    QList<Gauge> gauges = m_match.game().coach->gauges(*m_match.view(m_viewer));
    if (const auto outcome = m_match.outcome())
        gauges.first().values = finalChances(*outcome, m_match.seatCount());
    return gauges;
}

} // namespace tf
