#pragma once

#include "controllers/game_controller.h"

#include <QVariantAnimation>
#include <QWidget>

namespace tf {

/// The one line that always says whose turn it is and what they can do.
class StatusLine : public QWidget
{
    Q_OBJECT

public:
    explicit StatusLine(const GameController &controller);

    /// The prompt is the game page's advice to a human whose turn it is.
    void refresh(const QString &prompt);
    QString text() const { return (m_heading + u' ' + m_detail).trimmed(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void describeTurn(const Seat &mover, const QString &prompt);

    const GameController &m_controller;
    std::optional<SeatColor> m_color;
    QString m_heading;
    QString m_detail;
    QVariantAnimation m_spin;
};

/// Chooses how fast bots play. It shows itself only while they play alone.
QWidget *createSpeedBox(GameController &controller);

} // namespace tf
