#include "controllers/entrants/sandbox.h"

#include "controllers/entrants/bot_files.h"
#include "model/base/text.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

namespace tf {
namespace {

/// Of /etc, only what the linker and the usual interpreters read.
QStringList systemPaths()
{
    QStringList paths;
    for (const QFileInfo &entry :
         QDir::root().entryInfoList({"usr", "bin", "sbin", "lib", "lib32", "lib64"}, QDir::Dirs)
             + QDir("/etc").entryInfoList({"alternatives", "ld.so.*", "localtime", "python3*",
                                           "java*", "mono", "perl", "R"}))
        paths << entry.filePath();
    return paths;
}

/// With them an entrant could ask `master` for its moves.
QStringList ourPrograms()
{
    QStringList paths;
    for (const char *name : {"threefronts", "threefronts-cli"})
        paths << QDir(QCoreApplication::applicationDirPath()).filePath(name)
              << QStandardPaths::findExecutable(name);
    paths.removeAll(QString());
    return paths;
}

/// Where the hidden paths would show through the visible ones.
QStringList placesToMask(const QStringList &visible, const QStringList &hidden)
{
    QStringList places;
    for (const QString &folder : visible) {
        const QString source = realPath(folder);
        for (const QString &path : hidden) {
            if (const QString real = realPath(path);
                isWithin(real, source) && QFileInfo::exists(real))
                places << QDir::cleanPath(folder + u'/' + real.sliced(source.size()));
        }
    }
    return outermost(places);
}

QStringList environmentWords()
{
    QStringList words{"--clearenv", "--setenv", "HOME", "/tmp", "--setenv", "USER", "player"};
    for (const char *name : {"PATH", "LANG", "LC_ALL", "PYTHONPATH"}) {
        if (qEnvironmentVariableIsSet(name))
            words << "--setenv" << name << qEnvironmentVariable(name);
    }
    return words;
}

} // namespace

Status Sandbox::check() const
{
    const QString place = Tr::tr("cannot sandbox the programs");
    for (const QString &path : shared) {
        if (!QFileInfo::exists(path))
            return Error{Tr::tr("there is no %1 to share").arg(path)}.at(place);
    }
    const QStringList words = wrapper(QDir::rootPath(), {}, {}) << "/bin/true";
    if (words.first().isEmpty())
        return Error{Tr::tr("bwrap is not on PATH; install bubblewrap, which runs on Linux only")}
            .at(place);
    QProcess trial;
    trial.start(words.first(), words.sliced(1));
    if (trial.waitForFinished() && trial.exitStatus() == QProcess::NormalExit
        && trial.exitCode() == 0)
        return {};
    constexpr int longest = 300;
    const QString said = plainLine(QString::fromLocal8Bit(trial.readAllStandardError()), longest);
    return Error{said.isEmpty() ? Tr::tr("bubblewrap failed, and did not say why") : said}.at(
        place);
}

QStringList Sandbox::wrapper(const QString &workFolder, const QStringList &own,
                             const QStringList &hidden) const
{
    const qint64 bytes = qint64{memoryMiB} << 20;
    // Root would keep its capabilities, and could take the masks off.
    QStringList words{QStandardPaths::findExecutable("bwrap")};
    words << "--unshare-all" << "--unshare-user" << "--cap-drop" << "ALL" << "--die-with-parent"
          << "--new-session" << environmentWords() << "--proc" << "/proc" << "--dev" << "/dev";
    for (const char *scratch : {"/tmp", "/dev/shm"})
        words << "--size" << QString::number(bytes / 2) << "--tmpfs" << scratch;

    QStringList visible = systemPaths();
    for (const QString &path : shared)
        visible << QDir::cleanPath(QDir::current().absoluteFilePath(path));
    visible = outermost(visible);
    for (const QString &path : std::as_const(visible))
        words << "--ro-bind" << path << path;

    QStringList readOnly{"/dev", "/"};
    for (const QString &place : placesToMask(visible, hidden + ourPrograms())) {
        if (QFileInfo(place).isDir()) {
            words << "--tmpfs" << place;
            readOnly.prepend(place);
        } else {
            words << "--ro-bind" << "/dev/null" << place;
        }
    }
    const QStringList ours = placesToMask(own, ourPrograms());
    for (const QString &path : own)
        words << "--ro-bind" << path << path;
    for (const QString &place : ours)
        words << "--ro-bind" << "/dev/null" << place;

    words << "--dir" << realPath(workFolder) << "--chdir" << realPath(workFolder);
    for (const QString &place : std::as_const(readOnly))
        words << "--remount-ro" << place;
    // A cap on the address space would stop Java, Node and PyTorch, which reserve far more than
    // they use.
    return words << "--" << "/usr/bin/prlimit" << QString("--data=%1").arg(bytes) << "--core=0"
                 << "--";
}

} // namespace tf
