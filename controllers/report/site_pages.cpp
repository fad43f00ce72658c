#include "controllers/report/site_pages.h"

#include "controllers/report/replay_page.h"
#include "model/base/json.h"
#include "model/base/text.h"

#include <QMap>
#include <QSet>

#include <algorithm>
#include <cmath>

namespace tf {
namespace {

constexpr auto oneUp = "../";

Html styleLink(const QString &root)
{
    return Html::trusted(
        QString(R"(<link rel="stylesheet" href="%1%2">)").arg(root, SitePages::stylePath));
}

Html tableCell(const Html &content, const QString &style = {})
{
    return style.isEmpty() ? Html::element("td", content)
                           : Html::element("td", content, {{"class", style}});
}

Html columnHeading(const QString &text, const QString &style = {})
{
    return Html::element("th", text, {{"scope", "col"}, {"class", style}});
}

/// One that is too wide for a phone scrolls by itself.
Html scrollingTable(const QString &id, const Html &headings, const Html &rows)
{
    const Html table = Html::element("table",
                                     Html::element("thead", Html::element("tr", headings))
                                         + Html::element("tbody", rows),
                                     {{"id", id}});
    return Html::element("div", table, {{"class", "sheet"}, {"tabindex", "0"}});
}

Html footnote(const QString &text)
{
    return Html::element("p", text, {{"class", "note"}});
}

QString lossOf(const Match &match, int seat)
{
    for (const Match::Entry &entry : match.entries()) {
        if (!entry.isResignation || entry.seat != seat)
            continue;
        if (!entry.forfeit.isEmpty())
            return Tr::tr("Forfeited: %1").arg(entry.forfeit);
        return entry.isOnTime ? Tr::tr("Ran out of time") : Tr::tr("Resigned");
    }
    return match.outcome()->ending == Ending::Limit && match.isIn(seat)
               ? Tr::tr("Was behind at the turn limit")
               : Tr::tr("Was beaten in play");
}

Html lossTable(int player, const QList<ListedGame> &games)
{
    QMap<QString, QList<int>> byCause;
    for (const ListedGame &game : games) {
        const QString &cause = game.losses[game.fixture.players.indexOf(player)];
        if (!cause.isEmpty())
            byCause[cause] << game.fixture.number;
    }
    if (byCause.isEmpty())
        return footnote(Tr::tr("No game was lost."));
    QStringList causes = byCause.keys();
    std::ranges::sort(causes, {}, [&](const QString &cause) {
        return std::pair(-byCause.value(cause).size(), cause);
    });
    Html rows;
    for (const QString &cause : std::as_const(causes)) {
        const QList<int> numbers = byCause.value(cause);
        const Html example = Html::link(oneUp + SitePages::gamePath(numbers.first()),
                                        Tr::tr("Game %1").arg(numbers.first()));
        rows += Html::element("tr", tableCell(cause, "text")
                                        + tableCell(QString::number(numbers.size()))
                                        + tableCell(example));
    }
    return scrollingTable("losses",
                          columnHeading(Tr::tr("Cause"), "text") + columnHeading(Tr::tr("Games"))
                              + columnHeading(Tr::tr("Example")),
                          rows);
}

/// The nearest preset, and how these differ from it.
QString rulesText(const Setup &setup)
{
    const QJsonObject rules = setup.rules.toJson();
    QStringList nearest;
    for (const Preset &preset : setup.game->schema.presets) {
        QStringList parts{preset.label};
        for (const QString &key : rules.keys()) {
            if (rules[key] != preset.rules.value(key))
                parts << key + u'=' + QString::fromUtf8(jsonText(rules[key]));
        }
        if (nearest.isEmpty() || parts.size() < nearest.size())
            nearest = parts;
    }
    return nearest.join(", ");
}

} // namespace

ListedGame ListedGame::of(const Fixture &fixture, const Match &match)
{
    ListedGame game{fixture, *match.outcome(), match.lastEntry() ? match.lastEntry()->turn : 0};
    for (int seat = 0; seat < match.seatCount(); ++seat)
        game.losses << (game.outcome.utility(seat) < 0 ? lossOf(match, seat) : QString());
    return game;
}

SitePages::SitePages(const ArenaPlan &plan, const ArenaResult &result)
    : m_plan(plan), m_result(result), m_elos(result.elos(plan)), m_ranking(result.ranking(plan))
{
    QList<Seat> named;
    for (const Entrant &entrant : plan.entrants) {
        named << Seat{nameApartFrom(named, plainLine(entrant.label(), Entrant::longestName))};
        m_names << named.last().name;
    }
}

QString SitePages::playerPath(int player)
{
    return QString("players/%1.html").arg(player);
}

QString SitePages::gamePath(int number)
{
    return QString("games/%1.html").arg(number);
}

QString SitePages::logPath(int number, int player)
{
    return QString("logs/%1-%2.html").arg(player).arg(number);
}

QByteArray SitePages::indexPage() const
{
    Html content = Html::element("h1", title()) + summary();
    for (const QString &warning : m_result.warnings(m_plan))
        content += Html::element("p", warning, {{"class", "warning"}});
    content +=
        Html::element("h2", Tr::tr("Standings")) + standings(m_ranking, {})
        + footnote(Tr::tr("The ranges are 95% intervals. Where two overlap widely, these "
                          "games cannot tell the players apart. Pick a name to see its games."))
        + Html::element("h2", Tr::tr("Cross table")) + crossTable()
        + footnote(m_plan.seatCount() == 2
                       ? Tr::tr("Each row's score against each column, in percent.")
                       : Tr::tr("Each row's share, in percent, of the points that it and the "
                                "column took in their games together."));
    return Html::page(title(), styleLink({}), Html::element("main", content));
}

QByteArray SitePages::playerPage(int player, QList<ListedGame> games) const
{
    games.removeIf([&](const ListedGame &game) { return !game.fixture.players.contains(player); });
    std::ranges::sort(games, {}, [](const ListedGame &game) {
        return std::pair(game.fixture.table, game.fixture.number);
    });
    return innerPage(nameOf(player), {},
                     Html::element("h1", nameOf(player)) + standings({player}, oneUp)
                         + Html::element("h2", Tr::tr("Why games were lost"))
                         + lossTable(player, games) + Html::element("h2", Tr::tr("Games"))
                         + gameList(player, games));
}

QByteArray SitePages::gamePage(const ListedGame &game, const Match &match) const
{
    const int number = game.fixture.number;
    Html links;
    for (const int player : game.fixture.players)
        links += playerLink(player, oneUp);
    for (const int player : game.logged)
        links +=
            Html::link(oneUp + logPath(number, player), Tr::tr("Log of %1").arg(nameOf(player)));
    return innerPage(Tr::tr("Game %1: %2").arg(number).arg(replayTitle(match)), links,
                     replayBody(match)
                         + Html::element("script", {}, {{"src", QString(oneUp) + scriptPath}}));
}

QByteArray SitePages::logPage(int number, int player, const QString &log) const
{
    const QString heading = Tr::tr("Game %1: the log of %2").arg(number).arg(nameOf(player));
    return innerPage(heading,
                     playerLink(player, oneUp)
                         + Html::link(oneUp + gamePath(number), Tr::tr("Game %1").arg(number)),
                     Html::element("h1", heading) + Html::element("pre", log));
}

QString SitePages::title() const
{
    return (m_plan.format == ArenaPlan::Format::OneTable ? Tr::tr("%1 match")
                                                         : Tr::tr("%1 tournament"))
        .arg(m_plan.setup.game->title);
}

Html SitePages::summary() const
{
    QStringList sentences{Tr::tr("%n player(s).", nullptr, int(m_plan.entrants.size())),
                          m_result.isComplete(m_plan)
                              ? Tr::tr("%n game(s).", nullptr, m_result.games)
                              : Tr::tr("Unfinished: %1 of %n game(s).", nullptr, m_plan.gameCount())
                                    .arg(m_result.games),
                          Tr::tr("Rules: %1.").arg(rulesText(m_plan.setup))};
    if (m_plan.setup.clock)
        sentences << Tr::tr("Clock: %1.").arg(m_plan.setup.clock->label());
    if (m_result.test)
        sentences << m_result.test->verdictText() + u'.';
    return Html::element("p", sentences.join(u' '), {{"class", "lead"}});
}

Html SitePages::standings(const QList<int> &players, const QString &root) const
{
    const bool hasClock = m_plan.setup.clock.has_value();
    const auto withRange = [](const QString &figure, const QString &range) {
        return tableCell(Html::element("b", figure) + Html::element("small", range));
    };
    Html rows;
    for (const int player : players) {
        const ArenaResult::Record &record = m_result.players[player];
        const ScoreEstimate score = m_result.estimateOf(player);
        const QString elo = m_elos[player].text();
        const auto count = [](int number) {
            return tableCell(QString::number(number), number > 0 ? "fault" : "none");
        };
        Html row = tableCell(QString::number(m_ranking.indexOf(player) + 1), "rank")
                   + Html::element("th", playerLink(player, root), {{"scope", "row"}});
        if (record.games() > 0) {
            row += withRange(elo.section(u' ', 0, 0), elo.section(u' ', 1))
                   + tableCell(intervalBar(player), "wide")
                   + withRange(score.scoreText(), score.intervalText());
        } else {
            row += tableCell({}) + tableCell({}, "wide") + tableCell({});
        }
        row +=
            count(record.forfeits) + (hasClock ? count(record.timeouts) : Html())
            + tableCell(QString("%1–%2–%3").arg(record.wins).arg(record.draws).arg(record.losses));
        rows += Html::element("tr", row);
    }
    return scrollingTable("standings",
                          columnHeading("#") + columnHeading(Tr::tr("Player"), "text")
                              + columnHeading(Tr::tr("Elo"))
                              + columnHeading(Tr::tr("95% interval"), "wide")
                              + columnHeading(Tr::tr("Score")) + columnHeading(Tr::tr("Forfeits"))
                              + (hasClock ? columnHeading(Tr::tr("Out of time")) : Html())
                              + columnHeading(Tr::tr("Won–drawn–lost")),
                          rows);
}

Html SitePages::intervalBar(int player) const
{
    double reach = 1;
    for (const Elo &elo : m_elos) {
        for (const double end : {elo.low, elo.high})
            reach = std::isfinite(end) ? std::max(reach, std::abs(end)) : reach;
    }
    const auto percent = [&](double elo) { return 50 + 50 * std::clamp(elo / reach, -1.0, 1.0); };
    const auto &[estimate, low, high] = m_elos[player];
    return Html::element("div", {},
                         {{"class", "interval"},
                          {"style", QString("--low:%1%;--at:%2%;--high:%3%")
                                        .arg(percent(low), 0, 'f', 1)
                                        .arg(percent(estimate), 0, 'f', 1)
                                        .arg(percent(high), 0, 'f', 1)}});
}

Html SitePages::crossTable() const
{
    const auto scores = m_result.crossTable();
    Html headings = columnHeading(Tr::tr("Player"), "text");
    Html rows;
    for (int rank = 1; const int player : m_ranking) {
        const QString number = QString::number(rank++);
        headings += Html::element("th", number, {{"scope", "col"}, {"title", nameOf(player)}});
        Html row = Html::element(
            "th", Html::element("span", number, {{"class", "rank"}}) + playerLink(player, {}),
            {{"scope", "row"}});
        for (const int rival : m_ranking) {
            const auto score = scores[player][rival];
            if (!score) {
                row += tableCell({});
                continue;
            }
            row += Html::element(
                "td",
                Html::link(playerPath(player) + QString("#against-%1").arg(rival),
                           QString::number(100 * *score, 'f', 0)),
                {{"class", *score < 0.5 ? "behind" : "ahead"},
                 {"style", QString("--lead:%1").arg(std::abs(2 * *score - 1), 0, 'f', 2)},
                 {"title", nameOf(player) + Tr::tr(" v ") + nameOf(rival)}});
        }
        rows += Html::element("tr", row);
    }
    return scrollingTable("cross", headings, rows);
}

Html SitePages::gameList(int player, const QList<ListedGame> &games) const
{
    const QStringList results{Tr::tr("Lost"), Tr::tr("Drawn"), Tr::tr("Won")};
    const QStringList styles{"lost", "drawn", "won"};
    QSet<int> met;
    Html rows;
    for (const ListedGame &game : games) {
        const int number = game.fixture.number;
        const int seat = int(game.fixture.players.indexOf(player));
        Html rivals;
        for (const int rival : game.fixture.players) {
            if (rival == player)
                continue;
            const Html link = playerLink(rival, oneUp);
            rivals += met.contains(rival)
                          ? Html::element("div", link)
                          : Html::element("div", link, {{"id", QString("against-%1").arg(rival)}});
            met << rival;
        }
        Html ending = game.outcome.reason;
        if (game.logged.contains(player))
            ending += Html(" ") + Html::link(oneUp + logPath(number, player), Tr::tr("Log"));
        const int result = game.outcome.utility(seat) + 1;
        rows += Html::element(
            "tr", tableCell(Html::link(oneUp + gamePath(number), Tr::tr("Game %1").arg(number)))
                      + tableCell(rivals, "text") + tableCell(results[result], styles[result])
                      + tableCell(QString::number(game.turns), "wide") + tableCell(ending, "text"));
    }
    return scrollingTable("games",
                          columnHeading(Tr::tr("Replay")) + columnHeading(Tr::tr("Against"), "text")
                              + columnHeading(Tr::tr("Result"))
                              + columnHeading(Tr::tr("Turns"), "wide")
                              + columnHeading(Tr::tr("Ending"), "text"),
                          rows);
}

Html SitePages::playerLink(int player, const QString &root) const
{
    return Html::link(root + playerPath(player), nameOf(player));
}

QByteArray SitePages::innerPage(const QString &heading, const Html &links,
                                const Html &content) const
{
    return Html::page(
        heading, styleLink(oneUp),
        Html::element("nav", Html::link(QString(oneUp) + "index.html", title()) + links)
            + Html::element("main", content));
}

} // namespace tf
