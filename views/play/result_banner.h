#pragma once

#include "model/items/result_summary.h"
#include "views/play/window_controllers.h"
#include "views/widgets/overlay.h"

class QLabel;
class QPushButton;

namespace tf {

class CharacterCard;
class Triumph;

/// "You win!", "White wins" or "Draw".
QString resultTitle(const Outcome &outcome, const PublicSetup &setup);

/// Announces the result over the final board.
class ResultBanner : public Overlay
{
    Q_OBJECT

public:
    ResultBanner(const WindowControllers &controllers, QWidget *parent);

    void present(const Client &client, const std::optional<ResultSummary> &summary);

signals:
    void reviewRequested();

private:
    void readRecord();
    void showTriumph();

    Launcher &m_launcher;
    const Document &m_document;
    Profile &m_profile;
    const Achievements &m_achievements;
    std::optional<std::pair<PublicSetup, Seed>> m_recorded; ///< Unless the game does not count.
    std::optional<Level> m_beaten;                          ///< By the user, in a game that counts.
    Triumph *m_triumph;
    QLabel *m_title;
    QLabel *m_reason;
    QLabel *m_record;
    QLabel *m_seed;
    CharacterCard *m_opponent;
    QWidget *m_summary = nullptr;
    QPushButton *m_onward;
    QPushButton *m_rematch;
};

} // namespace tf
