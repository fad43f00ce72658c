#pragma once

#include "views/club/terms_form.h"

#include <QDialog>

class QLabel;
class QStackedWidget;

namespace tf {

/// Asks what is to be played at a club, for an offer, a challenge or a league.
class TermsDialog : public QDialog
{
    Q_OBJECT

public:
    struct Purpose
    {
        QString title;
        QString button;
        TermsForm::Seats seats = TermsForm::Seats::Chosen;
        club::MemberCard rival;
    };

    /// The terms are sound. The catalog's other games begin as they were last offered.
    TermsDialog(const Catalog &catalog, const club::Terms &initial, Purpose purpose,
                QWidget *parent);

    /// Puts further fields above the rest.
    void addFields(QLayout *fields);
    /// Once it has been accepted.
    club::Terms terms() const { return *form().terms(); }

private:
    void showForm(const club::Terms &initial);
    TermsForm &form() const;
    void refresh();

    const Catalog &m_catalog;
    Purpose m_purpose;
    QStackedWidget *m_forms;
    QLabel *m_problem;
    QPushButton *m_send = nullptr;
};

} // namespace tf
