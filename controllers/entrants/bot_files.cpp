#include "controllers/entrants/bot_files.h"

#include "controllers/agents/command_words.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace tf {
namespace {

/// With the words of `sh -c '…'`, and the value of `--weights=FILE`.
QStringList possiblePaths(const QString &command)
{
    const auto wordsOf = [](const QString &text) {
        const auto words = commandWords(text);
        return words ? *words : QStringList();
    };
    QStringList found;
    for (const QString &word : wordsOf(command)) {
        found << word;
        for (const QString &inner : wordsOf(word))
            found << inner << inner.section(u'=', 1);
    }
    found.removeAll(QString());
    return found;
}

bool isSystemSoftware(const QFileInfo &file)
{
    const QString path = file.canonicalFilePath();
    return std::ranges::any_of(QStringList{"/bin", "/lib", "/usr/bin", "/usr/lib", "/usr/share"},
                               [&](const QString &folder) { return isWithin(path, folder); });
}

/// Whatever else lies in a bot's folder may be something that it writes as it plays.
bool isCodeOrWeights(const QFileInfo &file)
{
    static const QStringList suffixes =
        QString("py pyz js mjs cjs ts wasm rb lua pl php sh r jl jar class dll so exe "
                "pt pth onnx safetensors npy npz pkl h5 keras tfnet")
            .split(u' ');
    return file.isExecutable() || suffixes.contains(file.suffix().toLower());
}

QStringList codeIn(const QDir &folder)
{
    if (folder.dirName() == "node_modules" || folder.exists("pyvenv.cfg"))
        return {};
    QStringList files;
    for (const QFileInfo &entry : folder.entryInfoList(
             QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Name)) {
        if (entry.isDir())
            files += codeIn(entry.filePath());
        else if (isCodeOrWeights(entry))
            files << entry.filePath();
    }
    return files;
}

QString digestOfAll(const QStringList &paths)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QString &path : paths) {
        QFile file(path);
        if (file.open(QIODevice::ReadOnly))
            hash.addData(&file);
    }
    return hash.result().toHex().left(16);
}

QStringList digestsOf(const QStringList &named, const QStringList &own)
{
    QStringList files;
    for (const QString &path : named) {
        if (const QFileInfo file(path); file.isFile() && (files.isEmpty() || isCodeOrWeights(file)))
            files << path;
    }
    QStringList inFolders;
    for (const QString &path : own) {
        if (QFileInfo(path).isDir())
            inFolders += codeIn(path);
    }
    QStringList digests{digestOfAll(files)};
    if (!inFolders.isEmpty())
        digests << digestOfAll(inFolders);
    return digests;
}

/// `foreign` is what no folder of its own may hold.
QStringList ownPaths(const QStringList &named, const QString &workFolder,
                     const QStringList &foreign)
{
    const auto canBeOwn = [&](const QString &folder) {
        const QString real = realPath(folder);
        return !isWithin(workFolder, real)
               && std::ranges::none_of(foreign,
                                       [&](const QString &path) { return isWithin(path, real); });
    };
    QStringList own;
    for (const QString &path : named) {
        const QFileInfo file(path);
        if (file.isFile() && isWithin(file.path(), workFolder) && canBeOwn(file.path()))
            own << file.path();
        else if (file.isFile() || canBeOwn(path))
            own << path;
    }
    return outermost(own);
}

} // namespace

QStringList pathsNamedBy(const Entrant &entrant)
{
    const QDir folder(realPath(entrant.folder));
    QStringList paths;
    for (const QString &word : possiblePaths(entrant.player.command())) {
        const QFileInfo file(QDir::cleanPath(folder.absoluteFilePath(word)));
        if ((file.isFile() || file.isDir()) && !isSystemSoftware(file))
            paths << file.filePath();
    }
    paths.removeDuplicates();
    return paths;
}

QList<BotFiles> surveyBotFiles(const QList<Entrant> &entrants, const QStringList &privatePaths)
{
    QList<QStringList> named;
    QStringList everyones;
    for (const Entrant &entrant : entrants) {
        named << pathsNamedBy(entrant);
        everyones += named.last();
    }
    QList<BotFiles> all(entrants.size());
    for (qsizetype index = 0; index < entrants.size(); ++index) {
        if (!entrants[index].player.isProgram())
            continue;
        QStringList foreign = privatePaths + QStringList{QDir::homePath()};
        for (const QString &path : std::as_const(everyones)) {
            if (!named[index].contains(path))
                foreign << path;
        }
        std::ranges::transform(foreign, foreign.begin(), realPath);
        all[index].paths = ownPaths(named[index], realPath(entrants[index].folder), foreign);
        all[index].digests = digestsOf(named[index], all[index].paths);
    }
    return all;
}

bool digestsDiffer(const QStringList &first, const QStringList &second)
{
    const qsizetype shared = std::min(first.size(), second.size());
    return first.first(shared) != second.first(shared);
}

QString realPath(const QString &path)
{
    const QFileInfo file(QDir::cleanPath(QDir::current().absoluteFilePath(path)));
    if (file.exists())
        return file.canonicalFilePath();
    return file.path() == file.filePath() ? file.filePath()
                                          : QDir(realPath(file.path())).filePath(file.fileName());
}

bool isWithin(const QString &path, const QString &folder)
{
    return path == folder || path.startsWith(folder.endsWith(u'/') ? folder : folder + u'/');
}

QStringList outermost(QStringList paths)
{
    paths.sort();
    QStringList kept;
    for (const QString &path : std::as_const(paths)) {
        if (std::ranges::none_of(kept, [&](const QString &outer) { return isWithin(path, outer); }))
            kept << path;
    }
    return kept;
}

} // namespace tf
