#include "controllers/arena/tally.h"

#include "controllers/arena/fixture_list.h"

#include <algorithm>

namespace tf {

Tally::Tally(const ArenaPlan &plan, std::function<void(const ArenaResult &)> onCounted)
    : m_gamesPerObservation(plan.gamesPerObservation()), m_onCounted(std::move(onCounted))
{
    m_result.players.resize(plan.entrants.size());
    m_result.winsBySeat.resize(plan.seatCount());
    const FixtureList fixtures(plan);
    for (const QList<int> &players : fixtures.tables())
        m_result.tables << ArenaResult::Table{players, QList<PairedScore>(players.size())};
    if (plan.test)
        m_result.test.emplace(*plan.test, m_gamesPerObservation);
}

void Tally::add(const GameRecord &game)
{
    if (!m_result.test) {
        count(game);
        return;
    }
    m_early.emplace(game.fixture.number, game);
    while (!m_result.test->verdict() && m_early.contains(m_result.games + 1))
        count(m_early.extract(m_result.games + 1).mapped());
}

void Tally::count(const GameRecord &game)
{
    const auto winningSeat = game.outcome.winner();
    ++m_result.games;
    ++m_result.tables[game.fixture.table].games;
    ++(winningSeat ? m_result.winsBySeat[*winningSeat] : m_result.draws);
    if (m_fingerprints.insert(game.fingerprint).second) {
        ++m_result.distinctGames;
        ++m_result.tables[game.fixture.table].distinctGames;
    }
    m_result.actions.add(game.actions);
    m_result.turns.add(game.turns);
    for (int seat = 0; seat < game.fixture.players.size(); ++seat) {
        ArenaResult::Record &record = m_result.players[game.fixture.players[seat]];
        const std::array tallies{&record.losses, &record.draws, &record.wins};
        ++*tallies.at(game.outcome.utility(seat) + 1);
        record.time.merge(game.times[seat]);
    }
    countScores(game);
    countForfeits(game);
    m_result.latest = game;
    m_onCounted(m_result);
}

void Tally::countScores(const GameRecord &game)
{
    ArenaResult::Table &table = m_result.tables[game.fixture.table];
    QList<PairedScore::Group> &groups = m_openObservations[game.fixture.observation];
    groups.resize(table.players.size());
    for (int seat = 0; seat < game.fixture.players.size(); ++seat) {
        const qsizetype place = table.players.indexOf(game.fixture.players[seat]);
        table.scores[place].add(groups[place], game.pointsOf(seat));
    }
    if (groups.first().games < m_gamesPerObservation)
        return;
    if (m_result.test)
        m_result.test->add(groups.first().points, double(m_result.distinctGames) / m_result.games);
    m_openObservations.erase(game.fixture.observation);
}

void Tally::countForfeits(const GameRecord &game)
{
    for (const int player : game.outOfTime)
        ++m_result.players[player].timeouts;
    QList<Forfeit> &listed = m_result.forfeits;
    for (const Forfeit &forfeit : game.forfeits) {
        ++m_result.players[forfeit.player].forfeits;
        const auto later = std::ranges::upper_bound(listed, forfeit.game, {}, &Forfeit::game);
        listed.insert(later - listed.begin(), forfeit);
    }
    if (listed.size() > ArenaResult::mostForfeitsListed)
        listed.resize(ArenaResult::mostForfeitsListed);
}

} // namespace tf
