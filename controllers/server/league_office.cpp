#include "controllers/server/league_office.h"

#include <algorithm>

namespace tf::club {

LeagueOffice::LeagueOffice(Context &club, TableRoom &room)
    : m_club(club), m_room(room), m_store(*club.file)
{
    connect(&room, &TableRoom::leagueGameEnded, this, [this](Id league) { m_due << league; });
    // In the result's own transaction, so that no kill can leave a league between rounds.
    connect(&club.batch, &Batch::aboutToCommit, this, [this] {
        for (const Id league : std::exchange(m_due, {}))
            advance(league);
    });
}

Leagues LeagueOffice::listing() const
{
    Leagues listed;
    for (const Id id : m_store.newest(m_club.limits.leagues)) {
        if (const auto league = m_store.read(id))
            listed.leagues << league->listing(m_club.limits.fixturesListed);
    }
    return listed;
}

Status LeagueOffice::open(const OpenLeague &asked)
{
    const auto terms = asked.terms.checked(m_club.catalog);
    if (!terms)
        return terms.error();
    if (terms->setup(m_club.catalog)->seats.size() != 2 || !terms->bots.isEmpty())
        return Error{tr("a league's games have two seats, and no built-in bots")};
    if (asked.name.isEmpty())
        return Error{tr("a league needs a name")};
    if (m_store.countUnfinished() >= m_club.limits.leagues)
        return Error{tr("the club has %n unfinished league(s), which is the limit", nullptr,
                        m_club.limits.leagues)};

    const Id id = m_store.add(
        {.name = asked.name, .pairing = asked.pairing, .terms = *terms, .rounds = asked.rounds});
    m_club.batch.log(
        tr("league %1: %2 is open for signing up").arg(QString::number(id), asked.name));
    emit changed();
    return {};
}

Status LeagueOffice::signUp(const Member &member, const SignUp &asked)
{
    const auto league = readUnstarted(asked.league);
    if (!league)
        return league.error();
    if (asked.joins && league->entrants.size() >= m_club.limits.entrants)
        return Error{
            tr("the league has %n player(s), which is the limit", nullptr, m_club.limits.entrants)};
    if (asked.joins)
        m_store.setEntrant(asked.league, {member.id}, 0);
    else
        m_store.removeEntrant(asked.league, member.id);
    emit changed();
    return {};
}

Status LeagueOffice::start(Id id)
{
    auto league = readUnstarted(id);
    if (!league)
        return league.error();
    const int players = int(league->entrants.size());
    if (players < 2)
        return Error{tr("a league needs two players at least")};

    League &heading = league->heading;
    std::ranges::stable_sort(
        league->entrants, std::greater(), [&](const LeagueRecord::Entrant &entrant) {
            return m_club.members.rating(entrant.member, heading.terms.game).rating;
        });
    for (int place = 0; place < players; ++place)
        m_store.setEntrant(id, league->entrants[place], place);
    const int swiss = heading.rounds == 0 ? swissRounds(players) : heading.rounds;
    heading.rounds =
        std::min(roundRobinRounds(players), heading.pairing == Pairing::Swiss ? swiss : players);
    heading.stage = League::Stage::Playing;
    m_store.update(heading);
    advance(id);
    return {};
}

Status LeagueOffice::end(Id id)
{
    auto league = m_store.read(id);
    if (!league)
        return league.error();
    if (std::exchange(league->heading.stage, League::Stage::Over) == League::Stage::SigningUp)
        m_store.remove(id);
    else
        m_store.update(league->heading);
    m_club.batch.log(tr("league %1: an organiser has ended it").arg(id));
    emit changed();
    return {};
}

void LeagueOffice::strikeOff(const Member &member)
{
    for (const Id id : m_store.newest(m_club.limits.leagues)) {
        if (readUnstarted(id))
            m_store.removeEntrant(id, member.id);
    }
    emit changed();
}

Expected<LeagueRecord> LeagueOffice::readUnstarted(Id id) const
{
    auto league = m_store.read(id);
    if (league && league->heading.stage != League::Stage::SigningUp)
        return Error{tr("the league has started")};
    return league;
}

void LeagueOffice::advance(Id id)
{
    emit changed();
    auto league = m_store.read(id);
    if (!league || league->heading.stage != League::Stage::Playing
        || std::ranges::any_of(league->games, &QList<double>::isEmpty, &LeagueRecord::Game::points))
        return;

    // With a move a day, one round after another would take a year.
    League &heading = league->heading;
    const bool isAllAtOnce = heading.pairing == Pairing::RoundRobin && !heading.terms.isLive();
    int games = 0;
    while (heading.round < heading.rounds && (games == 0 || isAllAtOnce)) {
        ++heading.round;
        games += pairRound(*league);
    }
    if (games == 0)
        heading.stage = League::Stage::Over;
    m_store.update(heading);
    m_club.batch.log(games == 0
                         ? tr("league %1: it is over").arg(id)
                         : tr("league %1: paired up to round %2").arg(id).arg(heading.round));
}

/// Gives the number of games.
int LeagueOffice::pairRound(LeagueRecord &league)
{
    const League &heading = league.heading;
    const QList<Pair> pairs = heading.pairing == Pairing::Swiss
                                  ? pairSwiss(league)
                                  : roundRobinPairs(int(league.entrants.size()), heading.round);
    int games = 0;
    for (const Pair &pair : pairs) {
        const auto first = m_club.members.withId(league.entrants[pair.first].member);
        const auto second = m_club.members.withId(league.entrants[pair.second].member);
        if (first && second
            && m_room.open({heading.terms, {*first, *second}, heading.id, heading.round}))
            ++games;
    }
    return games;
}

QList<Pair> LeagueOffice::pairSwiss(LeagueRecord &league)
{
    const QList<League::Entrant> scores = league.scores();
    QList<SwissPlayer> players;
    for (int place = 0; place < scores.size(); ++place)
        players << SwissPlayer{place, scores[place].points, league.entrants[place].byes};
    for (const LeagueRecord::Game &game : std::as_const(league.games)) {
        for (const int seat : {0, 1}) {
            players[game.entrants[seat]].lead += seat == 0 ? 1 : -1;
            players[game.entrants[seat]].rivals << game.entrants[1 - seat];
        }
    }
    players.removeIf(
        [&](const SwissPlayer &each) { return league.entrants[each.player].isRemoved; });

    const SwissRound round = swissPairs(players);
    if (round.bye && !round.pairs.isEmpty()) {
        ++league.entrants[*round.bye].byes;
        m_store.setEntrant(league.heading.id, league.entrants[*round.bye], *round.bye);
    }
    return round.pairs;
}

} // namespace tf::club
