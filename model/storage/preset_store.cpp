#include "model/storage/preset_store.h"

#include "model/base/json.h"
#include "model/base/text.h"
#include "model/storage/files.h"
#include "model/storage/folders.h"
#include "model/storage/journal_file.h"
#include "model/storage/save_file.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

namespace tf {
namespace {

constexpr int longestName = 40;

/// Escapes only what a file name cannot hold, so that the folder stays readable in any script.
QString fileNameOf(const QString &name)
{
    // To Windows, a file with one of these names is a device, whatever its suffix.
    static const QRegularExpression device(R"(\A(con|prn|aux|nul|(com|lpt)[\d¹²³]) *\z)",
                                           QRegularExpression::CaseInsensitiveOption);
    const bool isDevice = device.match(name).hasMatch();
    QString escaped;
    for (const QChar character : name) {
        const bool isSafe = character >= u' ' && !QStringView(u"%./\\:*?\"<>|").contains(character)
                            && !(isDevice && escaped.isEmpty());
        escaped += isSafe ? character : QString::asprintf("%%%02X", character.unicode());
    }
    return escaped + u'.' + saveSuffix;
}

Expected<RuleSet> rulesInSave(const QByteArray &bytes, const Game &game, Warnings *warnings)
{
    Warnings found;
    const Catalog thisGameAlone{{game}};
    const auto match = decodeSaveOrJournal(bytes, thisGameAlone, found);
    if (!match)
        return match.error();
    if (warnings)
        *warnings << found;
    return match->setup().rules;
}

Expected<RuleSet> rulesInText(const QByteArray &bytes, const Game &game, Warnings *warnings)
{
    if (isJournal(bytes))
        return rulesInSave(bytes, game, warnings);
    auto object = parsePastedObject(bytes);
    if (object)
        object = withStandardKeys(*object, {"format", "game", "preset", "rules"}, nullptr);
    if (!object)
        return object.error();
    JsonFields fields(*object);
    if (const QString own = fields.text("game", game.id);
        own.trimmed().compare(game.id, Qt::CaseInsensitive) != 0)
        fields.fail(Tr::tr("they are for %1, not for '%2'").arg(quoted(own), game.id));
    const QString preset = fields.text("preset", game.schema.presets.first().id);
    const QJsonObject changes = fields.object("rules");
    if (!fields.status())
        return fields.status().error();
    if (fields.has("format"))
        return rulesInSave(jsonText(*object), game, warnings);

    if (!fields.has("rules") && !fields.has("view")) {
        object->remove("game");
        object->remove("preset");
        return game.schema.resolve(preset, *object);
    }
    for (const QString &key : game.schema.keys()) {
        if (warnings && fields.has(key))
            *warnings << Tr::tr("the option '%1' was ignored; it belongs in 'rules'").arg(key);
    }
    return game.schema.resolve(preset, changes);
}

} // namespace

PresetStore::PresetStore(const Game &game)
    : m_game(game), m_folder(dataFolder("presets/" + game.id))
{}

QStringList PresetStore::names() const
{
    QStringList found;
    const QDir listing(m_folder.path(), "*." + saveSuffix, QDir::Name | QDir::IgnoreCase,
                       QDir::Files);
    for (const QFileInfo &file : listing.entryInfoList())
        found << QUrl::fromPercentEncoding(file.completeBaseName().toUtf8());
    return found;
}

std::optional<QString> PresetStore::savedAs(const QString &name) const
{
    const QStringList saved = names();
    if (saved.contains(name))
        return name;
    for (const QString &each : saved) {
        if (each.compare(name.trimmed(), Qt::CaseInsensitive) == 0)
            return each;
    }
    return std::nullopt;
}

Expected<RuleSet> PresetStore::load(const QString &name, Warnings *warnings) const
{
    const Catalog thisGameAlone{{m_game}};
    const auto match = loadMatch(pathOf(name), thisGameAlone, warnings);
    if (!match)
        return match.error();
    return match->setup().rules;
}

Expected<RuleSet> PresetStore::find(const QString &name, Warnings *warnings) const
{
    if (auto builtIn = m_game.schema.preset(name))
        return builtIn;
    const auto saved = savedAs(name);
    return saved ? load(*saved, warnings) : m_game.schema.preset(name, names());
}

Expected<RuleSet> PresetStore::findOrOpen(const QString &nameOrPath, Warnings *warnings) const
{
    auto named = find(nameOrPath, warnings);
    const QFileInfo file(nameOrPath);
    if (named || (!file.exists() && file.suffix().isEmpty() && file.fileName() == nameOrPath))
        return named;
    if (!file.exists())
        return Error{Tr::tr("%1; nor is there such a file").arg(named.error().message)};
    const auto bytes = readFile(nameOrPath);
    const auto rules = bytes ? rulesInText(*bytes, m_game, warnings) : bytes.error();
    return rules ? rules : rules.error().at(Tr::tr("cannot take rules from %1").arg(nameOrPath));
}

Status PresetStore::save(const QString &name, const RuleSet &rules) const
{
    if (name.trimmed().isEmpty() || name.size() > longestName)
        return Error{Tr::tr("a preset's name must have 1 to %1 characters").arg(longestName)};
    if (m_game.schema.preset(name))
        return Error{Tr::tr("%1 is the name of a built-in preset").arg(quoted(name))};
    if (Status made = makeFolder(m_folder); !made)
        return made;
    return writeFile(pathOf(savedAs(name).value_or(name)), encodeRules(m_game, rules));
}

Status PresetStore::remove(const QString &name) const
{
    QFile file(pathOf(name));
    if (!file.remove())
        return Error{file.errorString()}.at(Tr::tr("cannot delete %1").arg(file.fileName()));
    return {};
}

QString PresetStore::pathOf(const QString &name) const
{
    // A file that the user copied in may be named without escapes.
    const QString plain = name + u'.' + saveSuffix;
    const bool isPlain = QDir(m_folder.path()).entryList(QDir::Files).contains(plain);
    return m_folder.filePath(isPlain ? plain : fileNameOf(name));
}

} // namespace tf
