#include "views/club/run_dialog.h"

#include "controllers/clubs/clubs.h"
#include "controllers/settings/quick_play.h"
#include "model/base/text.h"
#include "views/style/screen_reader.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace tf {

RunDialog::RunDialog(Clubs &clubs, Endpoint listening, QWidget *parent)
    : QDialog(parent), m_clubs(clubs), m_listening(std::move(listening)),
      m_clubName(new QLineEdit(OwnClub::name())), m_ownName(new QLineEdit(ownName())),
      m_listed(new QCheckBox(tr("&List it on the local network"))),
      m_problem(plainLabel({}, "problem"))
{
    setWindowTitle(tr("Run a Club"));
    setAttribute(Qt::WA_DeleteOnClose);
    QLabel *advice = plainLabel(
        tr("Your club is open for as long as Three Fronts runs, and you can play meanwhile. Its "
           "members, ratings and unfinished games are kept for the next time."),
        "muted");
    m_clubName->setObjectName("clubName");
    m_clubName->setMaxLength(club::longestTitle);
    m_clubName->setPlaceholderText(tr("Games evening"));
    m_ownName->setObjectName("organiserName");
    m_ownName->setMaxLength(longestTypedName);
    if (const JoinedClub *own = clubs.find(OwnClub::key())) {
        m_ownName->setText(own->membership().name);
        m_ownName->setReadOnly(true);
    }
    m_listed->setChecked(true);
    m_problem->setObjectName("runProblem");
    for (QLabel *label : {advice, m_problem}) {
        label->setWordWrap(true);
        label->setMinimumHeight(3 * fontMetrics().lineSpacing());
        label->setAlignment(Qt::AlignTop);
    }
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Open the Club"), QDialogButtonBox::AcceptRole)->setDefault(true);

    auto *form = new QFormLayout(this);
    form->setContentsMargins(Theme::margins);
    form->setSpacing(Theme::space);
    form->addRow(advice);
    form->addRow(tr("&Club's name"), m_clubName);
    form->addRow(tr("Your &name"), m_ownName);
    form->addRow(QString(), m_listed);
    form->addRow(m_problem);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &RunDialog::run);
    connect(buttons, &QDialogButtonBox::rejected, this, &RunDialog::reject);
    connect(&clubs, &Clubs::entered, this, &QDialog::accept);
    connect(&clubs, &Clubs::enterFailed, this, &RunDialog::fail);
    resizeWithinScreen(*this, {fontMetrics().height() * 30, sizeHint().height()});
}

void RunDialog::reject()
{
    m_clubs.stopEntering();
    m_clubs.stopRunning();
    QDialog::reject();
}

void RunDialog::run()
{
    if (m_ownName->text().trimmed().isEmpty()) {
        m_ownName->setFocus();
        return fail(tr("the members need to know your name"));
    }
    if (ownName().isEmpty())
        setOwnName(m_ownName->text());
    const QString typed = m_clubName->text().trimmed();
    if (const Status opened = m_clubs.run(typed.isEmpty() ? m_clubName->placeholderText() : typed,
                                          m_ownName->text(), m_listening, m_listed->isChecked());
        !opened)
        fail(opened.error().message);
}

void RunDialog::fail(const QString &cause)
{
    m_clubs.stopRunning();
    m_problem->setText(capitalized(cause) + u'.');
    announce(*m_problem, m_problem->text());
}

} // namespace tf
