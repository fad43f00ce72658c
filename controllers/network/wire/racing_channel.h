#pragma once

#include "controllers/network/wire/channel.h"

#include <QTimer>

#include <vector>

namespace tf {

/// Dials several ways to one host, each a moment after the last, and becomes the first that opens.
/// Qt would wait half a minute for each address of a name before trying the next.
class RacingChannel final : public Channel
{
public:
    RacingChannel();

    /// The likeliest first.
    void start(const QList<Dial> &dials);

    void send(const QByteArray &line) override;
    QString peer() const override { return m_winner ? m_winner->peer() : QString(); }

private:
    void close() override;
    void dialNext();
    void win(std::size_t attempt);
    void lose(std::size_t attempt, const QString &cause, bool isFinal);

    QList<Dial> m_dials; ///< Those yet to be tried.
    std::vector<ChannelPtr> m_attempts;
    ChannelPtr m_winner;
    std::pair<QString, bool> m_loss; ///< The most telling so far.
    QTimer m_headStart;
};

} // namespace tf
