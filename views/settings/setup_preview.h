#pragma once

#include "model/match/setup.h"
#include "views/board/game_page.h"

namespace tf {

/// A game's own picture of the setup being edited.
class SetupPreview : public QWidget
{
public:
    explicit SetupPreview(const GameUi &ui);

    /// With no setup, as while the rules conflict, it is blank.
    void setSetup(std::optional<Setup> setup);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    GameUi m_ui;
    std::optional<Setup> m_setup;
    QPixmap m_picture; ///< Kept, because laying out a crowded game takes a moment.
};

} // namespace tf
