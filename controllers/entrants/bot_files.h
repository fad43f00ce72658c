#pragma once

#include "controllers/entrants/entrant.h"

#include <QStringList>

namespace tf {

/// What one entrant's bot consists of on disk. Its paths are absolute.
struct BotFiles
{
    /// What its command names, with a file's whole folder where that is this entrant's alone.
    QStringList paths;
    /// Of its code and weights: those that the command names, and then any in its folders.
    QStringList digests;
};

/// The files and folders that a command names and that exist, less the system's own software.
QStringList pathsNamedBy(const Entrant &entrant);

/// By entrant. No folder that holds one of the private paths is taken for a bot's own.
QList<BotFiles> surveyBotFiles(const QList<Entrant> &entrants, const QStringList &privatePaths);

/// Compares only what both have, since a folder is no longer a bot's own once another moves in.
bool digestsDiffer(const QStringList &first, const QStringList &second);

/// Absolute, and free of links as far as it exists.
QString realPath(const QString &path);
/// Whether the path is that folder, or lies anywhere in it. It goes by their text alone.
bool isWithin(const QString &path, const QString &folder);
/// In order, and without those that lie in another.
QStringList outermost(QStringList paths);

} // namespace tf
