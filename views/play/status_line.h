#pragma once

#include "controllers/coach/advisor.h"

#include <QVariantAnimation>
#include <QWidget>

namespace tf {

/// The one line that always says whose turn it is and what they can do.
class StatusLine : public QWidget
{
    Q_OBJECT

public:
    StatusLine(const Client &client, const Advisor &advisor);

    /// The game page's advice to a human whose turn it is.
    void setPrompt(const QString &prompt);
    QString text() const { return (m_heading + u' ' + m_detail).trimmed(); }

    /// What follows the heading, which a notice may cover.
    QRect detailArea() const;

signals:
    void detailMoved();

protected:
    void resizeEvent(QResizeEvent *) override { emit detailMoved(); }
    void paintEvent(QPaintEvent *event) override;

private:
    void refresh();
    void announceNews(const Frame &frame);
    void describeTurn(const Seat &mover);
    void describeHint();
    /// The same for someone who plays elsewhere.
    void describeWait(const Seat &mover);

    const Client &m_client;
    const Advisor &m_advisor;
    std::optional<SeatColor> m_color;
    QString m_prompt;
    QString m_heading;
    QString m_detail;
    QVariantAnimation m_spin;
};

/// Chooses how fast bots play. It shows itself only while they play alone.
QWidget *createSpeedBox(Client &client);

} // namespace tf
