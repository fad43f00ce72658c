#pragma once

#include "controllers/profile/profile.h"
#include "views/board/game_page.h"
#include "views/start/tile.h"

namespace tf {

/// The way into a game's campaign, with how far the user has come in it.
class CampaignTile : public Tile
{
    Q_OBJECT

public:
    CampaignTile(const Game &game, CampaignUi campaign, const Profile &profile, SeatColor tint);

    QSize minimumSizeHint() const override;

protected:
    void showEvent(QShowEvent *event) override;
    void paintFace(QPainter &painter) override;

private:
    void showProgress();
    /// Gives its left edge.
    qreal paintTrail(QPainter &painter) const;

    const Game &m_game;
    CampaignUi m_campaign;
    const Profile &m_profile;
    SeatColor m_tint;
    QString m_progress;
};

} // namespace tf
