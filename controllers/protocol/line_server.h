#pragma once

#include <QObject>

namespace tf {

class LocalGame;

/// The host's end of a LineClient.
class LineServer : public QObject
{
    Q_OBJECT

public:
    explicit LineServer(LocalGame &game, QObject *parent = nullptr);

    /// A line that makes no sense is refused.
    void read(const QByteArray &line);

signals:
    void written(const QByteArray &line);

private:
    LocalGame &m_game;
};

} // namespace tf
