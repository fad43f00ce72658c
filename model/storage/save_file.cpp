#include "model/storage/save_file.h"

#include "model/base/json.h"
#include "model/base/text.h"
#include "model/storage/clock_json.h"
#include "model/storage/files.h"
#include "model/storage/journal_file.h"
#include "model/storage/json_layout.h"

#include <QByteArrayList>

#include "model/storage/position_json.h"
#include <algorithm>
#include <limits>

namespace tf {
namespace {

constexpr QLatin1StringView formatName("threefronts");
constexpr int formatVersion = 2;

QByteArrayList headerFields(const Game &game, const RuleSet &rules, int version = 1)
{
    QByteArrayList options;
    for (const Option &option : game.schema.options())
        options << jsonField(option.key, jsonText(rules.value(option.key)));
    return {jsonField("format", jsonText(formatName)), jsonField("version", jsonText(version)),
            jsonField("game", jsonText(game.id)), jsonField("rules", jsonBlock('{', options, '}'))};
}

Status checkFormat(JsonFields &fields)
{
    if (fields.text("format") != formatName)
        return Error{Tr::tr("not a Three Fronts game: 'format' must be \"%1\"").arg(formatName)};
    const qint64 version = fields.integer("version", 1, std::numeric_limits<int>::max());
    if (version > formatVersion) {
        return Error{Tr::tr("saved by a newer Three Fronts: the file has version %1, and this "
                            "program reads up to version %2")
                         .arg(version)
                         .arg(formatVersion)};
    }
    return fields.status();
}

/// No game comes near these. Parsing a huge start, only to refuse it, would take seconds.
Status checkCounts(const QByteArray &bytes)
{
    constexpr qsizetype mostObjects = 200'000;
    constexpr qsizetype mostValues = 3'000'000;
    if (bytes.count('{') > mostObjects)
        return Error{
            Tr::tr("it holds more than %1 objects, the limit for a save").arg(mostObjects)};
    if (bytes.count(',') > mostValues)
        return Error{Tr::tr("it holds more than %1 values, the limit for a save").arg(mostValues)};
    return {};
}

Status replayAll(const QJsonArray &actions, Match &match, const std::function<bool()> &isCancelled)
{
    for (const auto &action : actions) {
        if (isCancelled && isCancelled())
            return Error{Tr::tr("cancelled")};
        const int number = match.length() + 1;
        if (!action.isString())
            return Error{
                Tr::tr("action %1 must be text, not %2").arg(number).arg(quotedJson(action))};
        if (const Status played = match.replay(action.toString()); !played)
            return played.error().at(
                Tr::tr("action %1, %2").arg(number).arg(quoted(action.toString())));
    }
    return {};
}

QByteArrayList forfeitLines(const Match &match)
{
    QByteArrayList lines;
    int number = 0;
    for (const Match::Entry &entry : match.entries()) {
        ++number;
        if (!entry.forfeit.isEmpty())
            lines << jsonText(
                QJsonObject{{"action", number}, {"seat", entry.seat}, {"cause", entry.forfeit}});
    }
    return lines;
}

/// They only explain the actions, so one that an edit has left behind is no reason to refuse a
/// game.
void readForfeits(const QJsonArray &forfeits, Match &match, Warnings *warnings)
{
    for (const auto &item : forfeits) {
        const auto object =
            withStandardKeys(item.toObject(), {"action", "seat", "cause"}, warnings);
        JsonFields fields(object ? *object : QJsonObject());
        const int number = fields.number("action", 1, std::numeric_limits<int>::max());
        constexpr int longestCause = 4000;
        const QString cause = plainLine(fields.text("cause"), longestCause);
        const Status marked =
            fields.status() ? match.markForfeit(number - 1, cause) : fields.status();
        if (!marked && warnings)
            *warnings << marked.error().at(Tr::tr("a forfeit was ignored")).message;
    }
}

QJsonObject resultJson(const Match &match)
{
    const QJsonObject position = positionJson(match);
    return {{"winner", position["winner"]},
            {"utility", position["utility"]},
            {"ending", position["ending"]}};
}

} // namespace

QByteArray encodeMatch(const Match &match, const QJsonObject &run)
{
    const Setup &setup = match.setup();
    QByteArrayList seats;
    for (const auto &seat : setup.withoutRemoteSeats().seatsJson())
        seats << jsonText(seat);
    QByteArrayList actions;
    for (const Match::Entry &entry : match.entries())
        actions << jsonText(entry.played.action);

    // A program that knows only version 1 would misread these, and can still open any other game.
    QByteArrayList fields =
        headerFields(*setup.game, setup.rules, setup.start || setup.clock ? 2 : 1);
    if (setup.start)
        fields << jsonField("start", readableJson(match.startAt(0)));
    fields << jsonField("seed", jsonText(QString::number(setup.seed)))
           << jsonField("seats", jsonBlock('[', seats, ']'))
           << jsonField("actions", jsonBlock('[', actions, ']'))
           << jsonField("cursor", jsonText(match.cursor()));
    if (setup.clock)
        fields << jsonField("clock", jsonText(setup.clock->id()))
               << jsonField("clocks", jsonText(clocksJson(match.timeLeft())));
    if (match.isAssisted())
        fields << jsonField("assisted", "true");
    if (const QByteArrayList forfeits = forfeitLines(match); !forfeits.isEmpty())
        fields << jsonField("forfeits", jsonBlock('[', forfeits, ']'));
    if (!run.isEmpty())
        fields << jsonField("result", jsonText(resultJson(match)))
               << jsonField("run", jsonText(run));
    return jsonBlock('{', fields, '}') + '\n';
}

QByteArray encodeRules(const Game &game, const RuleSet &rules)
{
    return jsonBlock('{', headerFields(game, rules), '}') + '\n';
}

Expected<Match> decodeMatch(const QByteArray &bytes, const Catalog &catalog, Warnings *warnings,
                            const std::function<bool()> &isCancelled)
{
    const QStringList keys{"format", "version",  "game",   "preset",   "rules", "seed",
                           "seats",  "actions",  "cursor", "assisted", "clock", "clocks",
                           "start",  "forfeits", "result", "run"};
    if (const Status fits = checkCounts(bytes); !fits)
        return fits.error();
    auto object = parseJsonObject(bytes);
    if (object)
        object = withStandardKeys(*object, keys, warnings);
    if (!object)
        return object.error();
    JsonFields fields(*object);
    if (const Status known = checkFormat(fields); !known)
        return known.error();

    auto setup = Setup::fromJson(fields, catalog, 0, warnings);
    const QJsonArray seats = fields.array("seats");
    const QJsonArray actions = fields.array("actions");
    const int cursor = int(fields.integer("cursor", 0, actions.size(), actions.size()));
    const bool isAssisted = fields.flag("assisted", false);
    const QJsonArray forfeits = fields.array("forfeits");
    if (!setup)
        return setup.error();
    if (!fields.status())
        return fields.status().error();
    if (const Status seated = setup->readSeats(seats, warnings); !seated)
        return seated.error();

    if (const Status timed = setup->readClock(fields); !timed)
        return timed.error();

    Match match({setup->withoutRemoteSeats(), setup->seed, setup->start});
    match.setTimeLeft(readClocks(fields, match.timeLeft()));
    if (!fields.status())
        return fields.status().error();
    if (const Status replayed = replayAll(actions, match, isCancelled); !replayed)
        return replayed.error();
    readForfeits(forfeits, match, warnings);
    match.seek(cursor);
    if (isAssisted)
        match.markAssisted();
    return match;
}

Expected<Match> decodeSaveOrJournal(const QByteArray &bytes, const Catalog &catalog,
                                    Warnings &warnings)
{
    if (!isJournal(bytes))
        return decodeMatch(bytes, catalog, &warnings);
    auto contents = decodeJournal(bytes, catalog);
    if (!contents)
        return contents.error();
    warnings = contents->warnings;
    return std::move(contents->match);
}

Status saveMatch(const Match &match, const QString &path)
{
    return writeFile(path, encodeMatch(match));
}

Expected<Match> loadMatch(const QString &path, const Catalog &catalog, Warnings *warnings)
{
    Warnings found;
    const auto bytes = readFile(path);
    auto match = bytes ? decodeSaveOrJournal(*bytes, catalog, found) : bytes.error();
    if (!match)
        return match.error().at(Tr::tr("cannot open %1").arg(path));
    for (const QString &warning : warnings ? found : Warnings())
        *warnings << path + ": " + warning;
    return match;
}

} // namespace tf
