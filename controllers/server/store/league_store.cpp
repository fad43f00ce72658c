#include "controllers/server/store/league_store.h"

#include "controllers/server/store/table_record.h"
#include "model/base/text.h"

#include <QHash>

#include <algorithm>

namespace tf::club {

QList<League::Entrant> LeagueRecord::scores() const
{
    QList<League::Entrant> scores;
    for (const Entrant &entrant : entrants)
        scores << League::Entrant{entrant.name, double(entrant.byes)};
    for (const Game &game : games) {
        for (int seat = 0; seat < game.points.size(); ++seat) {
            scores[game.entrants[seat]].points += game.points[seat];
            ++scores[game.entrants[seat]].games;
        }
    }
    for (const Game &game : games) {
        for (int seat = 0; seat < game.points.size(); ++seat) {
            const double weight = heading.pairing == Pairing::Swiss ? 1 : game.points[seat];
            scores[game.entrants[seat]].tiebreak += weight * scores[game.entrants[1 - seat]].points;
        }
    }
    return scores;
}

League LeagueRecord::listing(int mostFixtures) const
{
    League league = heading;
    league.entrants = scores();
    std::ranges::stable_sort(league.entrants, std::greater(), [](const League::Entrant &each) {
        return std::pair(each.points, each.tiebreak);
    });
    for (auto game = games.rbegin(); game != games.rend() && league.fixtures.size() < mostFixtures;
         ++game) {
        league.fixtures << League::Fixture{
            game->round,
            game->table,
            {entrants[game->entrants[0]].name, entrants[game->entrants[1]].name},
            game->points};
    }
    return league;
}

Expected<LeagueRecord> LeagueStore::read(Id league) const
{
    QVariantList row;
    m_file.forEach("SELECT name, pairing, terms, stage, round, rounds FROM leagues WHERE id = ? "
                   "AND pairing IN (0, 1) AND stage IN (0, 1, 2)",
                   {league}, [&](const QVariantList &found) { row = found; });
    const auto terms = decodeTerms(row.value(2).toString());
    if (!terms)
        return Error{Tr::tr("the club has no league %1").arg(league)};

    LeagueRecord record{{league, row[0].toString(), Pairing(row[1].toInt()), *terms,
                         League::Stage(row[3].toInt()), row[4].toInt(), row[5].toInt()}};
    m_file.forEach("SELECT member, name, secret IS NULL, byes FROM entrants JOIN members ON id = "
                   "member WHERE league = ? ORDER BY place, member",
                   {league}, [&](const QVariantList &entrant) {
                       record.entrants
                           << LeagueRecord::Entrant{entrant[0].toLongLong(), entrant[1].toString(),
                                                    entrant[2].toBool(), entrant[3].toInt()};
                   });
    readGames(record);
    return record;
}

void LeagueStore::readGames(LeagueRecord &record) const
{
    QHash<Id, int> places;
    for (int place = 0; place < record.entrants.size(); ++place)
        places.insert(record.entrants[place].member, place);
    m_file.forEach("SELECT id, league_round, one.member, two.member, one.score, two.score FROM "
                   "tables JOIN seats AS one ON one.table_id = id AND one.seat = 0 JOIN seats AS "
                   "two ON two.table_id = id AND two.seat = 1 WHERE league = ? ORDER BY id",
                   {record.heading.id}, [&](const QVariantList &row) {
                       LeagueRecord::Game game{row[0].toLongLong(),
                                               row[1].toInt(),
                                               {places.value(row[2].toLongLong(), -1),
                                                places.value(row[3].toLongLong(), -1)}};
                       if (!row[4].isNull())
                           game.points = {row[4].toDouble(), row[5].toDouble()};
                       if (!game.entrants.contains(-1))
                           record.games << game;
                   });
}

QList<Id> LeagueStore::newest(int most) const
{
    return m_file.ids("SELECT id FROM leagues ORDER BY stage = ?, id DESC LIMIT ?",
                      {int(League::Stage::Over), most});
}

int LeagueStore::countUnfinished() const
{
    return m_file.value("SELECT count(*) FROM leagues WHERE stage != ?", {int(League::Stage::Over)})
        .toInt();
}

Id LeagueStore::add(const League &heading)
{
    return m_file.insert("INSERT INTO leagues VALUES (NULL, ?, ?, ?, ?, ?, ?)",
                         {heading.name, int(heading.pairing), encodeTerms(heading.terms),
                          int(heading.stage), heading.round, heading.rounds});
}

void LeagueStore::update(const League &heading)
{
    m_file.write("UPDATE leagues SET stage = ?, round = ?, rounds = ? WHERE id = ?",
                 {int(heading.stage), heading.round, heading.rounds, heading.id});
}

void LeagueStore::remove(Id league)
{
    m_file.write("DELETE FROM entrants WHERE league = ?", {league});
    m_file.write("DELETE FROM leagues WHERE id = ?", {league});
}

void LeagueStore::setEntrant(Id league, const LeagueRecord::Entrant &entrant, int place)
{
    m_file.write("INSERT OR REPLACE INTO entrants VALUES (?, ?, ?, ?)",
                 {league, entrant.member, place, entrant.byes});
}

void LeagueStore::removeEntrant(Id league, Id member)
{
    m_file.write("DELETE FROM entrants WHERE league = ? AND member = ?", {league, member});
}

} // namespace tf::club
