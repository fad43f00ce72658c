#pragma once

#include "controllers/arena/result.h"
#include "controllers/report/html.h"

namespace tf {

class Match;

/// What the lists of a site say of one game.
struct ListedGame
{
    Fixture fixture;
    Outcome outcome;
    int turns = 0;
    QStringList losses; ///< By seat: why it lost, if it did.
    QList<int> logged;  ///< The players whose logs are published.

    static ListedGame of(const Fixture &fixture, const Match &match);
};

/// The pages of a run's site, and their paths in it.
class SitePages
{
public:
    static constexpr auto stylePath = "threefronts.css";
    static constexpr auto scriptPath = "threefronts.js";

    /// Both must outlive it.
    SitePages(const ArenaPlan &plan, const ArenaResult &result);

    static QString playerPath(int player);
    static QString gamePath(int number);
    static QString logPath(int number, int player);

    /// No two players have the same.
    const QString &nameOf(int player) const { return m_names[player]; }
    QByteArray indexPage() const;
    QByteArray playerPage(int player, QList<ListedGame> games) const;
    QByteArray gamePage(const ListedGame &game, const Match &match) const;
    QByteArray logPage(int number, int player, const QString &log) const;

private:
    QString title() const;
    Html summary() const;
    Html standings(const QList<int> &players, const QString &root) const;
    Html intervalBar(int player) const;
    Html crossTable() const;
    Html gameList(int player, const QList<ListedGame> &games) const;
    Html playerLink(int player, const QString &root) const;
    /// Of a page that lies one folder down.
    QByteArray innerPage(const QString &heading, const Html &links, const Html &content) const;

    const ArenaPlan &m_plan;
    const ArenaResult &m_result;
    std::vector<Elo> m_elos;
    QList<int> m_ranking;
    QStringList m_names;
};

} // namespace tf
