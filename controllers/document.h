#pragma once

#include "controllers/game_controller.h"

namespace tf {

/// Ties the controller's match to a file.
class Document : public QObject
{
    Q_OBJECT

public:
    explicit Document(GameController &controller, QObject *parent = nullptr);

    /// Replaces the open game. The path is that of the file it came from, if any.
    void start(Match match, const QString &path = {});
    void close();
    Status saveAs(const QString &path);

    const QString &path() const { return m_path; }
    /// The path, or else a file name to propose.
    QString suggestedPath() const;
    bool isModified() const;
    /// Whether closing now would lose play that the user may want to go on with.
    bool hasUnsavedPlay() const;

signals:
    void changed();

private:
    GameController &m_controller;
    QString m_path;
    Match::Revision m_savedRevision;
};

} // namespace tf
