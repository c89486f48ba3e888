uint16 NONE=0  # the skill succeeded
uint16 UNKNOWN_SKILL=1
uint16 PRECONDITION=2
uint16 CANCELLED=3
uint16 DEADLINE=4
uint16 UNAVAILABLE=5  # the body did not answer, or is busy with another skill
uint16 NO_PATH=6
uint16 BLOCKED=7
uint16 GRASP_MISSED=8
uint16 DROPPED=9
uint16 NO_FREE_SPOT=10
uint16 NOT_PLACED=11
uint16 NOT_FOUND=12
uint16 TARGET_MOVED=13
uint16 OUT_OF_REACH=14
uint16 DOES_NOT_FIT=15
uint16 DRAWER_SHUT=16
uint16 NO_EFFECT=17  # the motion ended, and the scene is not as it should be

uint16 error_code
string error_msg
