#pragma once

#include "controllers/coach/advisor.h"

#include <QWidget>

namespace tf {

/// The overlay's line under the board, with an evaluation bar where the game has one.
class SurveyBar : public QWidget
{
    Q_OBJECT

public:
    SurveyBar(const Advisor &advisor, const Client &client);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void follow();
    void paintBalance(QPainter &painter, const QRectF &area) const;

    const Advisor &m_advisor;
    const Client &m_client;
    std::optional<double> m_chance; ///< Kept from frame to frame, so that the bar does not flicker.
};

} // namespace tf
