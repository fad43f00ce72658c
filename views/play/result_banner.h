#pragma once

#include "controllers/profile/profile.h"
#include "controllers/session/document.h"
#include "controllers/session/launcher.h"
#include "model/items/result_summary.h"
#include "views/widgets/overlay.h"

class QLabel;
class QPushButton;

namespace tf {

class CharacterCard;

/// "You win!", "White wins" or "Draw".
QString resultTitle(const Outcome &outcome, const PublicSetup &setup);

/// Announces the result over the final board.
class ResultBanner : public Overlay
{
    Q_OBJECT

public:
    ResultBanner(Launcher &launcher, const Document &document, Profile &profile, QWidget *parent);

    void present(const Client &client, const std::optional<ResultSummary> &summary);

signals:
    void reviewRequested();

private:
    void readRecord();

    Launcher &m_launcher;
    const Document &m_document;
    Profile &m_profile;
    std::optional<std::pair<PublicSetup, Seed>> m_recorded; ///< Unless the game does not count.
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
