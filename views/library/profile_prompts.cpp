#include "views/library/profile_prompts.h"

#include "views/style/file_chooser.h"
#include "views/widgets/notice.h"
#include "views/widgets/problem_bar.h"

#include <QBoxLayout>

namespace tf {

QWidget *createProfileBars(const Profile &profile, Notice &notice)
{
    auto *pending = new ProblemBar("recordProblem");
    auto *notices = new ProblemBar("profileNotice");
    auto *transfer = new ProblemBar("profileTransfer");
    QObject::connect(&profile, &Profile::problemChanged, pending, &ProblemBar::setProblem);
    QObject::connect(&profile, &Profile::noticed, notices, &ProblemBar::addProblem);
    QObject::connect(&profile, &Profile::transferred, transfer,
                     [transfer, &notice](const Expected<QString> &outcome) {
                         transfer->setProblem(outcome ? QString() : outcome.error().message);
                         if (outcome)
                             notice.tell(*outcome);
                     });

    auto *holder = new QWidget;
    auto *layout = new QVBoxLayout(holder);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (ProblemBar *bar : {pending, notices, transfer})
        layout->addWidget(bar);
    return holder;
}

void exportProfile(Profile &profile, QWidget &window)
{
    if (const auto path = chooseProfileToExport(window))
        profile.exportTo(*path);
}

void importProfile(Profile &profile, QWidget &window)
{
    if (const auto path = chooseProfileToImport(window))
        profile.importFrom(*path);
}

} // namespace tf
