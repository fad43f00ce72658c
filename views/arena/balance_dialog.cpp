#include "views/arena/balance_dialog.h"

#include "model/base/seed.h"
#include "model/base/text.h"
#include "views/arena/run_progress.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QTableView>
#include <QVBoxLayout>

namespace tf {

void showBalanceTest(const Setup &setup, QWidget &parent)
{
    auto *dialog = new QDialog(&parent);
    dialog->setObjectName("balance");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Test Balance"));
    auto *run = new ArenaRun(dialog);
    QLabel *explanation = plainLabel(
        Tr::tr("The master bot plays itself under these rules, at a few milliseconds a turn. "
               "Where the ranges overlap, no seat has a clear advantage."));
    explanation->setWordWrap(true);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);

    auto *layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(Theme::margins);
    layout->addWidget(explanation);
    layout->addWidget(plainTable(run->seats, Tr::tr("Wins by seat")), 1);
    layout->addWidget(createRunProgress(*run));
    layout->addWidget(buttons);
    dialog->resize(480, 260 + 24 * int(setup.seats.size()));
    dialog->open();

    ArenaPlan plan = ArenaPlan::selfPlay(setup, 400);
    plan.setup.seed = freshSeed();
    plan.jobs = QThread::idealThreadCount();
    run->start(plan, ArenaRun::Games::Dropped);
}

} // namespace tf
