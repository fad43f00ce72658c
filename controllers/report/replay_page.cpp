#include "controllers/report/replay_page.h"

#include "model/base/json.h"
#include "model/match/history.h"
#include "model/storage/files.h"

#include <QDir>

#include <map>
#include <span>

namespace tf {
namespace {

using Entries = std::span<const Match::Entry>;

QStringList departureOf(const Match::Entry &entry)
{
    if (!entry.isResignation)
        return {};
    return {HistoryEntry{
        .seat = entry.seat, .isOnTime = entry.isOnTime, .isForfeit = !entry.forfeit.isEmpty()}
                .departure()};
}

QJsonArray linesOfAction(const Match::Entry &entry, const QList<Seat> &seats)
{
    const QStringList story = departureOf(entry) + entry.played.events->describe();
    return {QJsonObject{{"seat", entry.seat},
                        {"action", entry.isResignation ? QString() : entry.played.action},
                        {"text", withSeatNames(story.join(u' '), seats)}}};
}

QJsonArray linesOfTurn(Entries entries, const QList<Seat> &seats)
{
    std::map<int, QStringList> orders;
    QStringList news;
    for (const Match::Entry &entry : entries) {
        news += departureOf(entry);
        for (const Brief &brief : entry.played.events->seenBy(Viewer::spectator())->briefs())
            (brief.seat ? orders[*brief.seat] : news) << brief.text;
    }
    QJsonArray lines;
    for (const auto &[seat, texts] : orders)
        lines << QJsonObject{{"seat", seat}, {"action", texts.join(", ")}};
    for (const QString &text : std::as_const(news))
        lines << QJsonObject{{"text", withSeatNames(text, seats)}};
    return lines;
}

/// Its fields that differ from those before, and null for any that has gone.
QJsonObject changesTo(QJsonObject view, const QJsonObject &before)
{
    for (const QString &key : before.keys()) {
        if (!view.contains(key))
            view.insert(key, QJsonValue());
        else if (view.value(key) == before[key])
            view.remove(key);
    }
    return view;
}

/// The start, and then one for each action or, where a turn is many small orders, for each turn.
QJsonArray stepsOf(const Match &match)
{
    const QList<Seat> &seats = match.setup().seats;
    Match again(match.setup());
    QJsonArray steps;
    QJsonObject shown;
    const auto addStep = [&](int turn, const QJsonArray &lines) {
        const QJsonObject view = again.view(Viewer::spectator())->toJson();
        steps << QJsonObject{{"turn", turn},
                             {"lines", lines},
                             {"view", changesTo(view, std::exchange(shown, view))}};
    };
    addStep(again.turn(), {});
    const Entries entries = Entries(match.entries()).first(match.cursor());
    std::size_t first = 0;
    for (std::size_t next = 1; next <= entries.size(); ++next) {
        const Match::Entry &entry = entries[next - 1];
        [[maybe_unused]] const Status played = again.replay(entry.played.action);
        Q_ASSERT(played);
        if (!match.game().hasLongTurns) {
            addStep(entry.turn, linesOfAction(entry, seats));
        } else if (next == entries.size() || entries[next].turn != entry.turn) {
            addStep(entry.turn, linesOfTurn(entries.subspan(first, next - first), seats));
            first = next;
        }
    }
    return steps;
}

/// Compressed, since a class plays thousands of games, and in letters that mean nothing to HTML.
QString packedReplay(const Match &match)
{
    const auto seatJson = [](const Seat &seat) {
        return QJsonObject{{"name", seat.name}, {"color", colorId(seat.color)}};
    };
    const QJsonObject replay{{"rules", match.setup().rules.toJson()},
                             {"seats", listJson(match.setup().seats, seatJson)},
                             {"steps", stepsOf(match)}};
    constexpr qsizetype lengthPrefix = 4; // Qt's own, before the zlib stream.
    return QString::fromLatin1(qCompress(jsonText(replay)).sliced(lengthPrefix).toBase64());
}

Html replayControls()
{
    const auto button = [](const QString &id, const QString &label) {
        return Html::element("button", {}, {{"id", id}, {"aria-label", label}, {"title", label}});
    };
    return Html::element(
        "div",
        button("first", Tr::tr("To the start")) + button("back", Tr::tr("Step back"))
            + button("play", Tr::tr("Play")) + button("forward", Tr::tr("Step forward"))
            + button("last", Tr::tr("To the end"))
            + Html::trusted(QString(R"(<input id="slider" type="range" value="0" aria-label="%1">)")
                                .arg(Tr::tr("Step").toHtmlEscaped())),
        {{"class", "controls"}});
}

QString resultOf(const Match &match)
{
    const auto outcome = match.outcome();
    if (!outcome)
        return Tr::tr("The game is not over.");
    const auto winner = outcome->winner();
    return (winner ? Tr::tr("%1 won.").arg(match.setup().seats[*winner].name) : Tr::tr("A draw."))
           + u' ' + outcome->reason;
}

} // namespace

QByteArray reportStyle()
{
    return *readFile(":/report/report.css");
}

QByteArray replayScript(const Game &game)
{
    QJsonObject art;
    for (const QFileInfo &file : QDir(":/report/art/" + game.id).entryInfoList(QDir::Files))
        art.insert(file.baseName(), QString::fromUtf8(*readFile(file.filePath())));
    const auto board = readFile(QString(":/report/%1.js").arg(game.id));
    return "\"use strict\";\nconst artwork = " + jsonText(art) + ";\n"
           + *readFile(":/report/drawing.js") + (board ? *board : QByteArray())
           + *readFile(":/report/replay.js");
}

QString replayTitle(const Match &match)
{
    QStringList names;
    for (const Seat &seat : match.setup().seats)
        names << seat.name;
    return names.join(Tr::tr(" v "));
}

Html replayBody(const Match &match)
{
    const Html stage = Html::element("ul", {}, {{"id", "seats"}})
                       + Html::element("div", {}, {{"id", "board"}}) + replayControls()
                       + Html::element("p", {}, {{"id", "caption"}, {"aria-live", "polite"}});
    return Html::element("h1", replayTitle(match))
           + Html::element("p", match.game().title + ". " + resultOf(match), {{"class", "lead"}})
           + Html::element("noscript", Tr::tr("The replay needs JavaScript."))
           + Html::element(
               "div",
               Html::element("div", stage, {{"class", "stage"}})
                   + Html::element("ol", {},
                                   {{"id", "history"}, {"aria-label", Tr::tr("History")}}),
               {{"id", "replay"}, {"data-game", packedReplay(match)}});
}

QByteArray standaloneReplay(const Match &match)
{
    const auto inlined = [](const char *name, const QByteArray &source) {
        return Html::element(name, Html::trusted(QString::fromUtf8(source)));
    };
    return Html::page(replayTitle(match), inlined("style", reportStyle()),
                      Html::element("main", replayBody(match))
                          + inlined("script", replayScript(match.game())));
}

} // namespace tf
