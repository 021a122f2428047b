#include "core/detectors/registry.h"

#include "core/detectors/engine.h"
#include "core/numeric/message.h"
#include "core/numeric/text.h"

namespace oddscope {

std::string Method::whyUnusable(std::size_t contextCount, std::size_t framesPerRow) const
{
    if (framesPerRow < fewestFramesPerRow) {
        return Core::tr("%1 predicts a frame of sound from its neighbours, so it needs sounds with at least %2 frames "
                        "in a window.")
            .with(name, fewestFramesPerRow);
    }
    if (contextCount >= fewestContexts) {
        return "";
    }
    return Core::tr("%1 learns to tell contexts apart, so it needs at least %2 of them.").with(name, fewestContexts);
}

const std::vector<Method>& allMethods()
{
    return engine().methods;
}

const Method& methodNamed(std::string_view name)
{
    std::vector<std::string> known;
    for (const Method& method : allMethods()) {
        if (method.name == name) {
            return method;
        }
        known.push_back(method.name);
    }
    throw UsageError(Core::tr("Unknown method \"%1\". The methods are %2.").with(name, joinText(known, ", ")));
}

std::vector<std::string> candePaperMethods()
{
    return {"ae-individual",  "ae", "cande-onehot", "cande-embed-32", "cande-embed-64", "cande-embed-128",
            "cande-embed-256"};
}

std::vector<std::string> dgpPaperMethods()
{
    return {"dgp-g1", "dgp-g2", "dgp-gs1", "dgp-gs2", "vae-dgp-2", "ae-1",
            "ae-5",   "vae-1",  "vae-2",   "nade-2",  "rkde",      "iforest"};
}

std::vector<std::string> defaultMethods()
{
    return {"auto", "cande-onehot"};
}

} // namespace oddscope
