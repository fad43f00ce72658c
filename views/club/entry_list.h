#pragma once

#include "controllers/clubs/entry_model.h"
#include "views/board/game_page.h"
#include "views/style/widgets.h"

namespace tf {

/// A list of a club's games, offers or members. Enter does an entry's action, and Delete its
/// refusal.
class EntryList : public PanelList
{
    Q_OBJECT

public:
    EntryList(EntryModel &model, const QList<GameUi> &uis, const QString &name);
    /// The entries stand side by side, and each is one button. It takes the delegate over.
    EntryList(EntryModel &model, QAbstractItemDelegate *delegate, const QString &name);

signals:
    void chosen(const tf::Entry &entry);
    void refused(const tf::Entry &entry);

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QPersistentModelIndex m_pressed; ///< Rows may move between a press and its release.
};

} // namespace tf
