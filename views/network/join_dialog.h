#pragma once

#include "controllers/network/nearby/knocker.h"
#include "controllers/network/nearby/nearby_list.h"
#include "views/play/window_controllers.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace tf {

class NearbyPanel;

/// Shows where an invite leads, or what is on the local network, and joins that game or club once
/// the user agrees.
class JoinDialog : public QDialog
{
    Q_OBJECT

public:
    /// With no text, it takes any invite from the clipboard, and listens to the local network.
    JoinDialog(const QString &text, const Catalog &catalog, const WindowControllers &controllers,
               QWidget *parent);

    void reject() override;

private:
    /// An invite is tried as a club's first, as that leaves the open game alone.
    enum class Step { Choosing, Knocking, Entering, Joining };

    QLayout *createFields(const QString &text);
    void connectControllers(const Client &client);
    std::optional<Sighting> chosenNearby() const;
    void checkChoice();
    void begin();
    void knock(const Sighting &sighting);
    void enter(const Invite &invite);
    void joinGame(const Invite &invite);
    void fail(const QString &cause);
    void tell(const QString &text, bool isProblem);
    void setStep(Step step);

    Launcher &m_launcher;
    Clubs &m_clubs;
    QLineEdit *m_invite;
    QLineEdit *m_name;
    NearbyPanel *m_nearby;
    QLabel *m_message;
    QLabel *m_code;
    QPushButton *m_join = nullptr;
    std::unique_ptr<Knocker> m_knocker;
    Step m_step = Step::Choosing;
};

} // namespace tf
