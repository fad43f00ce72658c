#include "model/storage/journal_file.h"

#include "model/base/json.h"
#include "model/base/text.h"
#include "model/match/attempt.h"
#include "model/storage/clock_json.h"
#include "model/storage/mission_file.h"
#include "model/storage/save_file.h"

#include <QBuffer>
#include <QStringDecoder>

#include <algorithm>

namespace tf {

namespace {

QByteArray journalLine(const QJsonObject &change)
{
    return jsonText(change) + '\n';
}

QByteArray encodeOrigin(const Origin &origin)
{
    QJsonObject line{{"file", origin.path}, {"saved", origin.isSaved}};
    if (!origin.digest.isEmpty())
        line["digest"] = origin.digest;
    if (!origin.objective.isEmpty())
        line["objective"] = origin.objective;
    if (origin.isNetworkGame)
        line["network"] = true;
    return journalLine(line);
}

Origin readOrigin(JsonFields &change, const Origin &before)
{
    const QString path = change.text("file", before.path);
    return {path,
            change.flag("saved", false),
            change.text("digest", path == before.path ? before.digest : QString()),
            change.text("objective", before.objective),
            change.flag("network", before.isNetworkGame),
            before.mission};
}

std::shared_ptr<const Mission> readMissionOf(const Match &match, JsonFields &change,
                                             const Catalog &catalog)
{
    const auto mission = readMission(change.object("mission"), catalog);
    if (!mission)
        change.fail(mission.error().at("mission").message);
    else if (!isAttemptAt(*mission, match))
        change.fail(Tr::tr("the game is not the one that its mission sets"));
    return change.status() ? std::make_shared<const Mission>(*mission) : nullptr;
}

/// A line that is refused changes nothing.
Status applyChange(const QByteArray &line, const Catalog &catalog, JournalContents &contents)
{
    static const QStringList keys{"cursor", "play",   "assisted",  "file",    "saved",
                                  "digest", "clocks", "objective", "network", "mission"};
    auto &[match, origin, warnings] = contents;
    auto object = parseJsonObject(line);
    if (!object)
        return Error{Tr::tr("not valid JSON")};
    object = withStandardKeys(*object, keys, &warnings);
    if (!object)
        return object.error();
    JsonFields change(*object);
    const int before = match.cursor();
    const int cursor = int(change.integer("cursor", 0, match.length(), before));
    const QString action = change.text("play", QString());
    const bool isAssisted = change.flag("assisted", false);
    Origin newOrigin = readOrigin(change, origin);
    if (change.has("mission"))
        newOrigin.mission = readMissionOf(match, change, catalog);
    const auto timeLeft = readClocks(change, match.timeLeft());
    if (!change.status())
        return change.status();

    match.seek(cursor);
    if (const Status played = action.isEmpty() ? Status() : match.replay(action); !played) {
        match.seek(before);
        return played.error().at(quoted(action));
    }
    origin = newOrigin;
    match.setTimeLeft(timeLeft);
    if (isAssisted)
        match.markAssisted();
    return {};
}

/// UTF-8 is left as it is, so that bytes damaged in one line spoil only that line.
QByteArray journalInUtf8(const QByteArray &bytes)
{
    const auto encoding = QStringConverter::encodingForData(bytes, u'{');
    QByteArray text = encoding.value_or(QStringConverter::Utf8) == QStringConverter::Utf8
                          ? bytes
                          : QString(QStringDecoder(*encoding)(bytes)).toUtf8();
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

} // namespace

QByteArray encodeJournal(const Match &match, const Origin &origin)
{
    const QByteArray mission =
        origin.mission ? journalLine({{"mission", missionJson(*origin.mission)}}) : QByteArray();
    return encodeMatch(match).replace('\n', "") + '\n' + mission + encodeOrigin(origin);
}

QByteArray encodeChanges(const JournalEnd &since, const Match &match, const Origin &origin)
{
    QByteArray lines;
    int cursor = since.revision.cursor;
    const auto &entries = match.entries();
    for (auto entry = std::ranges::upper_bound(entries, since.revision.lastSerial, {},
                                               &Match::Entry::serial);
         entry != entries.end(); ++entry) {
        cursor = int(entry - entries.begin());
        lines += journalLine({{"cursor", cursor++}, {"play", entry->played.action}});
    }
    if (cursor != match.cursor())
        lines += journalLine({{"cursor", match.cursor()}});
    if (match.timeLeft() != since.timeLeft)
        lines += journalLine({{"clocks", clocksJson(match.timeLeft())}});
    if (match.isAssisted() != since.isAssisted)
        lines += journalLine({{"assisted", true}});
    return origin == since.origin ? lines : lines + encodeOrigin(origin);
}

bool isJournal(const QByteArray &bytes)
{
    const QByteArray text = journalInUtf8(bytes).trimmed();
    const qsizetype firstBreak = text.indexOf('\n');
    return firstBreak > 0 && parseJsonObject(text.first(firstBreak))
           && text.sliced(firstBreak).trimmed().startsWith('{');
}

std::optional<Origin> finalOrigin(const QByteArray &lines)
{
    const auto object = parseJsonObject(lines.trimmed().split('\n').last());
    if (!object || !object->contains("file"))
        return std::nullopt;
    JsonFields change(*object);
    return readOrigin(change, {});
}

Expected<JournalContents> decodeJournal(const QByteArray &bytes, const Catalog &catalog,
                                        const std::function<bool()> &isCancelled)
{
    QBuffer lines;
    lines.setData(journalInUtf8(bytes));
    if (!lines.open(QIODevice::ReadOnly))
        return Error{lines.errorString()};
    int number = 0;
    const auto nextLine = [&] {
        QByteArray line;
        for (; line.trimmed().isEmpty() && !lines.atEnd(); ++number)
            line = lines.readLine();
        return line;
    };

    Warnings warnings;
    auto match = decodeMatch(nextLine().trimmed(), catalog, &warnings, isCancelled);
    if (!match)
        return match.error();
    JournalContents contents{std::move(*match), {}, warnings};
    for (QByteArray line = nextLine(); !line.trimmed().isEmpty(); line = nextLine()) {
        if (isCancelled && isCancelled())
            return Error{Tr::tr("cancelled")};
        const Status applied = applyChange(line, catalog, contents);
        if (applied)
            continue;
        // A kill in the middle of a write leaves the last line unfinished, which is no damage.
        if (line.endsWith('\n') || parseJsonObject(line))
            contents.warnings.prepend(Tr::tr("line %1 is damaged (%2), so the game stops before it")
                                          .arg(QString::number(number), applied.error().message));
        break;
    }
    return contents;
}

} // namespace tf
