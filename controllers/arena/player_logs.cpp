#include "controllers/arena/player_logs.h"

#include "model/base/text.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <memory>

namespace tf {

QString logPathOf(const ArenaPlan &plan, int game, int player)
{
    static const QRegularExpression word(R"([\p{L}\p{M}\p{N}]+)");
    QStringList words{QString::number(player)};
    for (const QRegularExpressionMatch &found : word.globalMatch(plan.entrants[player].name))
        words << found.captured();
    return QDir(plan.saveFolder)
        .filePath(QString("logs/%1/%2.log")
                      .arg(words.join(u'-'), QFileInfo(plan.pathOf(game)).completeBaseName()));
}

LogWriter logInFile(const QString &path)
{
    QFile::remove(path);
    return [file = std::make_shared<QFile>(path)](const QString &line) {
        constexpr qint64 largest = 1 << 20;
        // A log that cannot be written is no reason to stop a game.
        if (!file->isOpen()
            && !(QDir().mkpath(QFileInfo(*file).path())
                 && file->open(QIODevice::WriteOnly | QIODevice::Unbuffered)))
            return;
        if (file->pos() >= largest)
            return;
        file->write(line.toUtf8() + '\n');
        if (file->pos() >= largest)
            file->write(Tr::tr("[the log ends here, at 1 MiB]").toUtf8() + '\n');
    };
}

} // namespace tf
