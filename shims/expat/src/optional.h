/* The functions that some builds of expat lack. The loaded library need not match the headers, and
 * distributions backport these, so no version number can tell. Each is NULL where it is missing. */
#ifndef OPTIONAL_H
#define OPTIONAL_H

#include <expat.h>
#include <stdbool.h>
#include <stdint.h>

#define OPTIONAL extern __attribute__((weak))

OPTIONAL XML_Bool XML_SetReparseDeferralEnabled(XML_Parser parser, XML_Bool enabled);

OPTIONAL XML_Bool XML_SetBillionLaughsAttackProtectionMaximumAmplification(XML_Parser parser,
                                                                           float factor);
OPTIONAL XML_Bool XML_SetBillionLaughsAttackProtectionActivationThreshold(XML_Parser parser,
                                                                          unsigned long long bytes);

OPTIONAL XML_Bool XML_SetAllocTrackerMaximumAmplification(XML_Parser parser, float factor);
OPTIONAL XML_Bool XML_SetAllocTrackerActivationThreshold(XML_Parser parser,
                                                         unsigned long long bytes);

OPTIONAL XML_Bool XML_SetHashSalt16Bytes(XML_Parser parser, const uint8_t entropy[16]);

/* Deprecated since 2.8.0, but applications still call it. */
OPTIONAL int XML_SetHashSalt(XML_Parser parser, unsigned long salt);
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

#ifndef XML_ATTR_INFO
typedef struct {
    XML_Index nameStart, nameEnd, valueStart, valueEnd;
} XML_AttrInfo;
#endif
OPTIONAL const XML_AttrInfo *XML_GetAttributeInfo(XML_Parser parser);

static inline bool has_amplification_limit(void)
{
    return XML_SetBillionLaughsAttackProtectionMaximumAmplification &&
           XML_SetBillionLaughsAttackProtectionActivationThreshold;
}

static inline bool has_allocation_limit(void)
{
    return XML_SetAllocTrackerMaximumAmplification && XML_SetAllocTrackerActivationThreshold;
}

#endif
