#include "model/storage/mission_file.h"

#include "model/base/json.h"
#include "model/core/start.h"
#include "model/storage/files.h"
#include "model/storage/json_layout.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QRegularExpression>

#include <limits>

namespace tf {

namespace {

constexpr int missionVersion = 1;
constexpr qsizetype largestMissionMiB = 1;
constexpr int longestMissionId = 120;
constexpr int longestRivalName = 40;
constexpr int longestSolution = 20'000;
constexpr int longestSolutionAction = 200;
constexpr int mostRivalNodes = 1'000'000; ///< A rival's thought cannot be cut short.

/// In the order in which a file has them.
QStringList missionKeys()
{
    return {"format", "version", "id",    "game",  "chapter",     "title",      "briefing",
            "goal",   "final",   "seat",  "rival", "rivalLevels", "rivalNames", "nodes",
            "seed",   "preset",  "rules", "start", "solution"};
}

Status checkMissionFormat(JsonFields &fields)
{
    if (fields.text("format").trimmed().toLower() != missionFormat)
        return Error{
            Tr::tr("not a Three Fronts mission: 'format' must be \"%1\"").arg(missionFormat)};
    const qint64 version = fields.integer("version", 1, std::numeric_limits<int>::max());
    if (version > missionVersion) {
        return Error{Tr::tr("made by a newer Three Fronts: the file has version %1, and this "
                            "program reads up to version %2")
                         .arg(version)
                         .arg(missionVersion)};
    }
    return fields.status();
}

/// With nothing in it that could steer a terminal.
QString readProse(JsonFields &fields, const QString &key, int longest)
{
    const QString text = fields.text(key, QString());
    if (text.size() > longest)
        fields.fail(Tr::tr("'%1' has %2 characters, and the limit is %3")
                        .arg(key)
                        .arg(text.size())
                        .arg(longest));
    QStringList lines = text.split(u'\n');
    for (QString &line : lines)
        line = plainLine(line, longest);
    return lines.join(u'\n').trimmed();
}

QStringList readWords(JsonFields &fields, const QString &key, int most, int longest)
{
    const QJsonArray items = fields.array(key);
    if (items.size() > most) {
        fields.fail(
            Tr::tr("'%1' has %2 items, and the limit is %3").arg(key).arg(items.size()).arg(most));
        return {};
    }
    QStringList words;
    for (const QJsonValueConstRef item : items) {
        words << plainLine(item.toString(), longest);
        if (words.last().isEmpty() || item.toString().size() > longest)
            fields.fail(Tr::tr("each item of '%1' must be text of 1 to %2 characters, not %3")
                            .arg(key, QString::number(longest), quotedJson(item)));
    }
    return words;
}

void readMissionTexts(JsonFields &fields, Mission &mission)
{
    static const QRegularExpression idPattern(QRegularExpression::anchoredPattern("[a-z0-9-]+"));
    mission.id = fields.text("id", "mission").trimmed().toLower();
    if (mission.id.size() > longestMissionId || !idPattern.match(mission.id).hasMatch())
        fields.fail(Tr::tr("'id' must be up to %1 letters, digits and dashes, not %2")
                        .arg(QString::number(longestMissionId), quoted(mission.id)));
    mission.title = readProse(fields, "title", longestMissionTitle).simplified();
    if (mission.title.isEmpty())
        fields.fail(Tr::tr("a mission needs a 'title'"));
    mission.chapter = readProse(fields, "chapter", longestMissionTitle).simplified();
    mission.briefing = readProse(fields, "briefing", longestBriefing);
}

void readMissionSeats(JsonFields &fields, Mission &mission)
{
    const int rivals = int(mission.game->seatNames(mission.rules).size()) - 1;
    mission.seat = int(fields.integer("seat", 0, rivals, 0));
    if (fields.has("rival"))
        mission.rival = fields.parsed("rival", parseLevel);
    for (const QString &id : readWords(fields, "rivalLevels", rivals, longestRivalName)) {
        if (const auto level = parseLevel(id))
            mission.rivalLevels << *level;
        else
            fields.fail(level.error().at("rivalLevels").message);
    }
    mission.rivalNames = readWords(fields, "rivalNames", rivals, longestRivalName);
    mission.nodes = fields.integer("nodes", 1, mostRivalNodes, mission.nodes);
}

Status checkPlayable(const Mission &mission, Warnings *warnings)
{
    const Game &game = *mission.game;
    if (!mission.start.isEmpty()) {
        const auto start = Start::read(game, mission.rules, mission.start, warnings);
        if (!start)
            return start.error().at("start");
        if (!start->deal(mission.seed)->isIn(mission.seat))
            return Error{Tr::tr("the player's seat, %1, is out of the game").arg(mission.seat)}.at(
                "start");
    }
    const Status goal = game.campaign->check(mission);
    return goal ? goal : goal.error().at("goal");
}

} // namespace

QJsonObject missionJson(const Mission &mission)
{
    QJsonObject json{{"format", missionFormat},
                     {"version", missionVersion},
                     {"id", mission.id},
                     {"game", mission.game->id},
                     {"title", mission.title},
                     {"briefing", mission.briefing},
                     {"goal", mission.goal},
                     {"seat", mission.seat},
                     {"rival", levelId(mission.rival)},
                     {"nodes", mission.nodes},
                     {"seed", QString::number(mission.seed)},
                     {"rules", mission.rules.toJson()},
                     {"start", mission.start},
                     {"solution", QJsonArray::fromStringList(mission.solution)}};
    if (!mission.chapter.isEmpty())
        json["chapter"] = mission.chapter;
    if (mission.isFinal)
        json["final"] = true;
    if (!mission.rivalLevels.isEmpty())
        json["rivalLevels"] = listJson(mission.rivalLevels, levelId);
    if (!mission.rivalNames.isEmpty())
        json["rivalNames"] = QJsonArray::fromStringList(mission.rivalNames);
    return json;
}

Expected<Mission> readMission(const QJsonObject &json, const Catalog &catalog, Warnings *warnings)
{
    const auto object = withStandardKeys(json, missionKeys(), warnings);
    if (!object)
        return object.error();
    JsonFields fields(*object);
    if (const Status known = checkMissionFormat(fields); !known)
        return known.error();
    const auto game = catalog.find(fields.text("game"));
    if (!game)
        return fields.status() ? game.error() : fields.status().error();
    if (!(*game)->campaign)
        return Error{Tr::tr("%1 has no missions").arg((*game)->title)};

    const RuleSchema &schema = (*game)->schema;
    const auto rules =
        schema.resolve(fields.text("preset", schema.presets.first().id), fields.object("rules"));
    if (!rules)
        return fields.status() ? rules.error() : fields.status().error();
    Mission mission{.game = *game,
                    .rules = *rules,
                    .seed = fields.seed("seed", 0),
                    .start = fields.object("start"),
                    .goal = fields.object("goal"),
                    .isFinal = fields.flag("final", false),
                    .solution =
                        readWords(fields, "solution", longestSolution, longestSolutionAction)};
    readMissionTexts(fields, mission);
    readMissionSeats(fields, mission);
    const Status status = fields.status() ? checkPlayable(mission, warnings) : fields.status();
    return status ? Expected(mission) : status.error();
}

QByteArray encodeMission(const Mission &mission)
{
    const QJsonObject json = missionJson(mission);
    QByteArrayList fields;
    for (const QString &key : missionKeys()) {
        if (json.contains(key))
            fields << jsonField(key,
                                key == "start" ? readableJson(json[key]) : jsonText(json[key]));
    }
    return jsonBlock('{', fields, '}') + '\n';
}

Expected<Mission> decodeMission(const QByteArray &bytes, const Catalog &catalog, Warnings *warnings)
{
    if (bytes.size() > largestMissionMiB << 20)
        return Error{
            Tr::tr("it is larger than %1 MiB, the limit for a mission").arg(largestMissionMiB)};
    const auto json = parsePastedObject(bytes);
    return json ? readMission(*json, catalog, warnings) : json.error();
}

bool isMissionFile(const QString &path)
{
    constexpr qint64 head = 200;
    if (path.endsWith("." + missionSuffix, Qt::CaseInsensitive))
        return true;
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
           && file.read(head).contains(jsonText(missionFormat));
}

Expected<Mission> loadMission(const QString &path, const Catalog &catalog, Warnings *warnings)
{
    Warnings found;
    const auto bytes = readFile(path);
    auto mission = bytes ? decodeMission(*bytes, catalog, &found) : bytes.error();
    if (!mission)
        return mission.error().at(Tr::tr("cannot open %1").arg(path));
    for (const QString &warning : warnings ? found : Warnings())
        *warnings << path + ": " + warning;
    return mission;
}

Mission asShared(Mission mission)
{
    constexpr int digits = 16;
    const QByteArray digest =
        QCryptographicHash::hash(jsonText(missionJson(mission)), QCryptographicHash::Sha256);
    mission.id = Mission::sharedPrefix + QString::fromLatin1(digest.toHex().first(digits));
    return mission;
}

QList<Mission> shippedMissions(const Game &game)
{
    const Catalog thisGameAlone{{game}};
    QList<Mission> missions;
    for (const QFileInfo &file :
         QDir(":/campaign/" + game.id).entryInfoList(QDir::Files, QDir::Name)) {
        missions << *loadMission(file.filePath(), thisGameAlone);
        missions.last().game = &game;
    }
    return missions;
}

} // namespace tf
