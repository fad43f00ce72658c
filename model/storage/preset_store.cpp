#include "model/storage/preset_store.h"

#include "model/base/text.h"
#include "model/storage/files.h"
#include "model/storage/folders.h"
#include "model/storage/save_file.h"

#include <QUrl>

namespace tf {
namespace {

constexpr int longestName = 40;

/// Escapes only what a file name cannot hold, so that the folder stays readable in any script.
QString fileNameOf(const QString &name)
{
    QString escaped;
    for (const QChar character : name) {
        const bool isSafe = character >= u' ' && !QStringView(u"%./\\:*?\"<>|").contains(character);
        escaped += isSafe ? character : QString::asprintf("%%%02X", character.unicode());
    }
    return escaped + u'.' + saveSuffix;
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
    auto builtIn = m_game.schema.preset(name);
    return builtIn || !names().contains(name) ? builtIn : load(name, warnings);
}

Status PresetStore::save(const QString &name, const RuleSet &rules) const
{
    if (name.trimmed().isEmpty() || name.size() > longestName)
        return Error{Tr::tr("a preset's name must have 1 to %1 characters").arg(longestName)};
    if (m_game.schema.preset(name))
        return Error{Tr::tr("%1 is the name of a built-in preset").arg(quoted(name))};
    if (Status made = makeFolder(m_folder); !made)
        return made;
    return writeFile(pathOf(name), encodeRules(m_game, rules));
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
