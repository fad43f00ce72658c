#pragma once

#include "controllers/clubs/entry_model.h"

#include <QDialog>

class QLabel;

namespace tf {

class JoinedClub;

/// An organiser's tools: the club's invites, its members and its games.
class OrganiserDialog : public QDialog
{
    Q_OBJECT

public:
    OrganiserDialog(JoinedClub &joined, QWidget *parent);

private:
    using Tool = std::pair<QString, void (OrganiserDialog::*)(const Entry &)>;

    QLayout *createInvites();
    /// A list, with buttons that act on the chosen entry.
    QLayout *createSection(const QString &title, const QString &name, EntryModel &model,
                           const QList<Tool> &tools);
    void copy(const QString &link, const QString &advice);
    void renameMember(const Entry &member);
    void renewLink(const Entry &member);
    void removeMember(const Entry &member);
    void callOff(const Entry &game);
    void askIfSure(const QString &title, const QString &question, const club::Request &request);
    void tell(const QString &text, bool isProblem);

    JoinedClub &m_club;
    QLabel *m_message;
};

} // namespace tf
