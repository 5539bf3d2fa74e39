// The lessons' text, in English, which the build writes into their pages. ../lesson.ts describes the marks in it.
import type { LessonWords } from "../lesson.ts";

export const lessons = {
  languageName: "English",
  title: "Lessons",
  opening:
    "Each lesson is a few experiments on a river that runs in the page. You say what you expect, measure what happens, and then work out why. A phone will do.",
  forTeachers: "For teachers",
  predict: "Predict",
  try: "Try",
  explain: "Explain",
  answer: "Answer",
  yourPrediction: "Your prediction",
  variants: "What the figure shows",
  openAlone: "Open this figure by itself",
  markup: "HTML for this figure",
  closing: "What you found",
  showClosing: "Read the summary when you have finished",
  print: "Print",
  drawing: "Drawing the figures…",
  allAnswers: "Show all answers",
  helpTitle: "How to work the figures",
  help: {
    buttons:
      "Where there are instruments, the buttons under the picture **pause** the river and **step** it back or on by 0.05 s. **Reset** puts the whole figure back as it was.",
    handles:
      "Drag the **ruler** by its yellow ends and a **gauge post** by its letter, in the picture or on the cross-section. Measuring several waves and dividing is more exact than measuring one.",
    stopwatch:
      "The **stopwatch** keeps the river’s time. Start it while the river is paused, then play: both set off together.",
    view: "Drag the picture to move the view. Pinch, or turn the wheel with Ctrl, to zoom.",
    keys: "On a keyboard, Tab reaches everything. Arrow keys turn the view or move the handle that you are on. With Shift, a handle goes ten times as far.",
  },
  pages: {
    "wave-speed": {
      title: "Long waves run faster",
      audience: "Physics, ages 15–18",
      summary:
        "Time water waves with a ruler and a stopwatch, and find what sets their speed and what does not.",
      misconceptions:
        "Students tend to arrive believing that all waves on the same water share one speed, as sounds in air do; that a taller wave is a faster one; and that the water travels along with the wave.",
      opening:
        "High and low notes from a distant band reach you together, because all sound in air has one speed. Is the same true of waves on water?\n" +
        "The **period** $T$ is the time from one crest to the next, and the **wavelength** $L$ is the distance between them. The **height** $H$ runs from trough to crest. You will measure the speed $c$ of the crests, and change one thing at a time.",
      steps: {
        measure: {
          title: "Measure one wave",
          predict:
            "The water is 10 m deep, and a crest passes every second. How far apart are the crests? Could you keep up with one on foot?",
          try: [
            "Pause the river. The cross-section under the picture shows the same water with its heights stretched.",
            "On the cross-section, drag one yellow end of the ruler to a crest near the left, and the other to the crest four waves further on. Read the ruler.",
            "Start the stopwatch, then play. Follow the crest from the left end, and pause when it reaches the right end. The step button helps with the last bit.",
          ],
          explain: "Work out $L$ and $c$. How are they tied to $T$?",
          answer:
            "Four waves span {fourWaves}, so $L$ is **{wavelength}**. A crest covers them in {time}, so $c$ is **{crestSpeed}**: a brisk walk. It moves on by one wavelength in each period:\n{speed}",
        },
        period: {
          title: "Double the period",
          predict:
            "Now a crest passes every 2 s. If the speed stayed as it was, what would the wavelength be?",
          try: [
            "Pause, and lay the ruler across two waves. This picture is twice as wide as the last, at 20 m.",
            "Time a crest from one end of the ruler to the other, as before.",
          ],
          explain: "By what factor did $L$ grow? And $c$?",
          answer:
            "Two waves span {twoWaves}, and a crest takes {time} over them. $L$ is **{wavelength}**, four times what it was, and $c$ has doubled to **{crestSpeed}**. Longer waves are faster. In deep water, with $g$ the acceleration of gravity:\n{deep}",
        },
        height: {
          title: "Triple the height",
          predict:
            "The period is still 2 s, but the waves are three times as high. Are they faster? Will something afloat be carried along with a crest?",
          try: [
            "Measure $L$ and $c$ as you did in step 2.",
            "Watch the orange buoy, whose chain hangs slack, while several crests go by.",
            "Tick **Water’s orbits**, and follow one dot.",
          ],
          explain: "What travels across the picture, and what stays?",
          answer:
            "Nothing has changed: **{wavelength}** and **{crestSpeed}**. (A real wave this steep would gain about {gain}, which the model leaves out.)\n" +
            "The buoy sways forward and back every {sway}, and the crests leave it behind. The water under it goes round a circle {orbit} across, as wide as the wave is high. The shape and the energy travel; the water stays.",
        },
        depth: {
          title: "Make it shallow",
          predict: "The water is now knee-deep, 0.5 m. Does doubling the period still double the speed?",
          try: [
            "With a period of 2 s, measure $L$. Find $c$ with the stopwatch, or from $L/T$.",
            "Switch to 4 s, and measure again.",
            "Tick **Water’s orbits**, and compare them with those in deep water.",
          ],
          variants: ["Period 2 s", "Period 4 s"],
          explain: "What do these waves feel that the earlier ones did not?",
          answer:
            "The speed hardly changes. The shorter wave is {shortLength} long and runs at **{shortSpeed}**; the longer is {longLength} and runs at **{longSpeed}**.\n" +
            "These waves feel the bed, which flattens the orbits. Waves much longer than the depth $d$ all come close to one speed, {shallow}, which here is {limit}.",
        },
        current: {
          title: "Let the river flow",
          predict:
            "The water is deep again, and flows east at 1 m/s. In a drifting boat you rise and fall every 2 s. How often do crests pass a post that stands in the river?",
          try: [
            "You are looking down, with crests painted light and troughs dark. Pause, and measure $L$.",
            "Read the period at either post from the wave gauge.",
            "Send the waves against the current, and measure both again.",
          ],
          variants: ["With the current", "Against the current"],
          explain:
            "Find the speed of the crests past the post, both ways. Where does the difference come from?",
          answer:
            "$L$ is {wavelength} both ways, and the crests still move through the water at {crestSpeed}. But the water itself moves, at a speed $U$. With it, crests pass the post at {withSpeed}, one every **{withPeriod}**. Against it they pass at {againstSpeed}, one every **{againstPeriod}**:\n{doppler}\n" +
            "This is the Doppler effect. A paddle fixed to the bank would be another experiment: it would set the period at the post, and the wavelength would change instead.",
        },
        groups: {
          title: "Race a group",
          predict:
            "Two waves of slightly different period, both close to 2 s, add up to groups with calm spots between. Does a group move as fast as the crests in it?",
          try: [
            "Follow one crest on the cross-section. What becomes of it?",
            "Pause. Put the ruler’s left end on a calm spot, where the shaded band pinches shut, and its right end 15 m further on.",
            "Time the calm spot from end to end.",
          ],
          explain: "Compare its speed with that of the crests in step 2.",
          answer:
            "The calm spot takes {time} over {run}, so the groups move at **{groupSpeed}**, half of the crests’ {crestSpeed}. Each crest is born at the back of a group, runs through it and dies at the front. The energy goes with the group.",
        },
      },
      closing:
        "A water wave’s speed is set by its length and by the depth, and hardly at all by its height. One formula covers deep water, shallow water and all between:\n{dispersion}\n" +
        "That is why the long swell from a far storm reaches the coast first, and the short waves days later.",
    },

    reflection: {
      title: "Waves meet the bank",
      audience: "Physics, ages 16–19",
      summary:
        "Send waves at a wall, hunt for the places where the water stands still, and measure how much comes back.",
      misconceptions:
        "Students who have met standing waves on a rope tend to expect a node at the wall; to put nodes a whole wavelength apart; and to think that waves which cancel have gone.",
      opening:
        "Beside a quay the water often leaps up and down without seeming to go anywhere. Two waves are crossing there: the one that arrives and the one that the wall sends back.\n" +
        "Throughout this lesson the waves have a height $H$ of 0.10 m, a period $T$ of 2 s and a wavelength $L$ of 6.25 m. Measure within 15 m of the bank. Further out the model fades the reflected wave away, where a real one would carry on.",
      steps: {
        absorbed: {
          title: "A bank that swallows waves",
          predict:
            "A south wind blows across the river, and the bank absorbs all that reaches it, as a reed bed nearly does. Which way do the crests go? Is the water calm anywhere?",
          try: [
            "You are looking along the river, with the bank on the right. Find north on the compass.",
            "Post A stands against the bank. Drag post B to several places, and read **Crest to trough** at each.",
          ],
          explain: "Does the place matter?",
          answer:
            "The crests go **north**, towards {towards}: a wind is named after where it comes from. No place is calm. Every post reads **{range}**, and the posts differ only in when a crest arrives.",
        },
        wall: {
          title: "A wall",
          predict:
            "The bank is now a hard wall that returns the whole wave. A rope tied to a wall cannot move at the knot. Is the water still at the wall? If not, where is it?",
          try: [
            "Read post A, at the wall.",
            "Drag post B until its trace is as flat as you can get it, and note its distance from the bank. Such a place is a **node**. Find the three nearest the wall.",
            "Pause, and step until the whole surface is level. Look at the incoming and the virtual wave at that moment.",
          ],
          explain:
            "How does the nodes’ spacing compare with $L$? When the water is level, where has the energy gone?",
          answer:
            "The wall is where the water moves most: **{atWall}**, twice the height. Water is free to slide up a wall, so a crest returns as a crest. It is as if a mirror image of the wave, the dashed virtual wave, came out from behind the bank.\n" +
            "The nodes are **{firstNode}**, **{secondNode}** and **{thirdNode}** out. They are {spacing} apart, which is half a wavelength. At a distance $s$ from the wall, the two waves add up to\n{standing}\n" +
            "A node still stirs by about {stir}, twice in each period, since real crests are a little sharper than troughs. Every {flatEvery} the two waves all but cancel everywhere, but the water is then moving fastest: the energy is in its motion.",
        },
        partial: {
          title: "Half comes back",
          predict: "A rough bank returns a wave of half the height. Are there still nodes? Do they move?",
          try: [
            "Read post A, at the bank.",
            "Drag post B to the calmest place nearest the bank. Note where it is, and what it reads.",
          ],
          explain: "From those two readings alone, could you tell what share of the height comes back?",
          answer:
            "The nodes have become mere low spots, in the same places. At the bank the two heights add, to **{most}**. At {leastAt} out they subtract, to **{least}**. So the share $K$ that comes back is\n{coefficient}\n" +
            "which gives {returned}. Engineers test breakwaters in wave tanks this way. Energy goes as the square of the height, so only {energy} of it returns.",
        },
        oblique: {
          title: "Arriving at a slant",
          predict:
            "The wall returns everything again, but the waves arrive at an angle θ of 45° from head-on. Will the calm lines tilt? Will they crowd together or spread out?",
          try: [
            "You are looking down, with crests painted white and troughs black. Find the lines that stay grey.",
            "One end of the ruler is on the wall. Measure straight out to the first calm line, and then to the second.",
            "Lay the ruler along the wall, and time a white patch along it. Then do it all again at 60°.",
          ],
          variants: ["θ = 45°", "θ = 60°"],
          explain: "Which part of the waves’ motion does the wall reverse, and which does it leave alone?",
          answer:
            "The lines stay parallel to the wall, and spread. At {angle} the first is **{first}** out, they are **{spacing}** apart, and the patches slide east at **{slide}**. At {widerAngle} the figures are {widerFirst}, {widerSpacing} and {widerSlide}.\n" +
            "The wall reverses only the motion towards it: waves that arrive heading for {arriving} leave heading for {leaving}. So the pattern stands still across the river and travels along it, with a spacing and a speed of\n{oblique}",
        },
        wind: {
          title: "Turn the wind",
          predict:
            "This is the whole river, with a wall on each side. Which wind leaves no pattern at all? Which moves the pattern to the other bank?",
          try: [
            "Post A is at the north wall and post B at the south wall. Drag the dot on the compass, and watch both.",
            "Check your two answers with the buttons.",
          ],
          variants: ["South-west wind", "West wind", "North wind"],
          explain: "What does a standing wave need?",
          answer:
            "A **west or east** wind sends the waves along the river. Nothing strikes a wall, so there are no nodes, and both posts read {alongRange}. A **north** wind builds the pattern at the south wall, where post B reads {southRange}. A standing wave needs two waves that run, at least in part, against each other.",
        },
      },
      closing:
        "Waves that cross simply add, and each goes on as if the other were not there. A wall sends a crest back as a crest, so the water moves most at the wall itself. For waves that arrive head-on, the first node is a quarter of a wavelength out, and the rest follow every half wavelength.",
    },

    detail: {
      title: "Draw only what the eye can see",
      audience: "A first course in computer graphics",
      summary:
        "See how this river is drawn: three zones of detail, faces that turn away, and what they save on your machine.",
      misconceptions:
        "Students tend to assume that a good picture needs full detail everywhere, and that the only way to draw faster is to draw fewer triangles.",
      opening:
        "A river is kilometres long, and a frame has a few milliseconds. Mukai, Kato and Kosugi (2008) saw that most of that water is too far off for its waves to be made out, and gave it cheaper mathematics.\n" +
        "From an eye at height $h$, one wavelength $L$ spans an angle θ at the distance given by their equation 2:\n{reach}\n" +
        "The **near** zone ends where θ is 1°, and the **middle** zone where it is 0.05°. The rest is **far**.",
      steps: {
        zones: {
          title: "Find the joins",
          predict:
            "The eye is 4 m above the water. The water is drawn in three different ways: can you see where one gives way to the next? Point to the places.",
          try: [
            "Look for the joins in the natural picture, then colour the zones.",
            "Check one of the two distances with the formula.",
            "Press **Freeze the zones and fly out** to see how much of the river each zone holds.",
          ],
          variants: ["Natural", "Zones in colour"],
          explain: "Which zone has most of the water? Which has most of the picture?",
          answer:
            "With $L$ at {wavelength}, the near zone ends at **{nearEnd}** and the middle zone at **{middleEnd}**. Nearly all of the river is far, yet it fills only a sliver of the picture.\n" +
            "In the paper, near water has real height, and waves that reflect from the bank. Middle water is flat, and only its normals move. Far water does without the calculation of the waves’ speed as well. Each zone gives up what could not be seen there, which is why the joins are so hard to find.",
        },
        climb: {
          title: "Climb",
          predict:
            "From four times as high, do the zones reach four times as far? What happens from very high up?",
          try: [
            "Note both distances from 4 m, and then from 16 m.",
            "Go up to 200 m, and look for the near zone.",
          ],
          variants: ["Eye at 4 m", "Eye at 16 m", "Eye at 200 m"],
          explain: "Which term under the root is the largest, low down and high up?",
          answer:
            "The zones reach about twice as far: **{nearEnd}** and **{middleEnd}** from {high}. Low down the middle term rules, so the distance grows as {root}.\n" +
            "Above **{ceiling}**, even the wave straight below spans less than {angle}. The number under the root turns negative, and there is no near zone. From {highest} the middle zone ends at {highestMiddleEnd}.",
        },
        faces: {
          title: "Faces that turn away",
          predict:
            "The picture is made of triangles. Which of them could be skipped with no loss, and how would a program tell?",
          try: [
            "Pause, and look at the buoy as a wireframe, with every edge drawn.",
            "Switch to hidden lines. See which edges the buoy loses, and read how many faces go in all.",
            "Find a line that still shows through something in front of it. Then switch to shaded.",
          ],
          variants: ["Wireframe", "Hidden lines", "Shaded"],
          explain:
            "The nearest wave shows you its back, and those further off do not. Why? Why is the test enough for a ball, and not for a landscape?",
          answer:
            "List a face’s corners anticlockwise as seen from outside. Its normal is\n{normal}\n" +
            "With $V$ pointing from the face to the eye, only faces with {facing} are kept. On one convex solid, such as a ball, those are exactly the ones that you can see.\n" +
            "These waves’ steepest slope is about $πH/L$, or **{slope}**. From {eye} up, your line of sight is shallower than that beyond about **{turnAt}**, so from there on their backs turn away. A face can also look at you from behind something else, as the buoy’s underside does through the water. Hiding it takes a depth test, which the shaded view adds. Its brightness is the cosine of the angle between $N$ and a light at the eye.",
        },
        saving: {
          title: "What the zones save",
          predict:
            "Suppose that all the water were drawn as near water. How many times as long would a frame take?",
          try: [
            "Compare the triangle counts and the times with and without zones. Does the picture change?",
            "Press **Measure what the zones save**, which draws each case as fast as your machine can.",
          ],
          variants: ["All water near", "Three zones"],
          explain:
            "Why would counting frames per second not have shown this? Where does the saving come from?",
          answer:
            "The ratio belongs to your machine, so there is no key. A screen shows a fixed number of frames a second, and a frame that is ready early just waits: only the work per frame reveals a saving.\n" +
            "It has two sources. Flat water needs far fewer triangles, and each of its pixels runs a simpler wave model. The paper kept one mesh and changed only the model. That gained {smallGain} on a river of {smallMesh} polygons, and {largeGain} on one of {largeMesh}.",
        },
        models: {
          title: "Looking right and being right",
          predict:
            "The water is 0.5 m deep, and the wind blows straight across the river. Will the paper’s fast formulas give the same waves as a physical model?",
          try: [
            "Crests are painted light. Pause, and measure from crest to crest, square to them.",
            "Switch to the paper’s model and measure again. Compare the ruler with the stated wavelength.",
          ],
          variants: ["Physical model", "The paper’s model"],
          explain: "Find two differences. Would either matter in a film? In a harbour design?",
          answer:
            "The physical crests are straight, and **{physical}** apart. The paper’s equation 3 holds for deep water only, and gives {paper} whatever the depth.\n" +
            "Its equation 8 then adds the wind to the phase as a distance without a sign, here $x + |y|$. That folds the crests into chevrons along the middle of the river, and brings them to {diagonal}, or **{chevrons}**, apart. From the bank both pass for a river, but only one can be measured.",
        },
      },
      closing:
        "Ask what a pixel can show before you pay for it. Distance decides how much of the wave model is worth running, and a dot product decides whether a face is worth drawing. Then measure the saving, and know what the short cut has cost in truth.",
    },

    mist: {
      title: "How to draw mist",
      audience: "Computer graphics, for those who have written a shader",
      summary:
        "Start from a crude ray march, and cure its faults one at a time until it looks like a river at dawn.",
      misconceptions:
        "Students tend to think of mist as a grey sheet laid over the picture, and to believe that only more samples can make it smooth.",
      opening:
        "Mist has no surface to make triangles of. Here a small fluid simulation keeps its density in a grid over the water, and each ray from the eye **marches** through that grid, sampling as it goes.\n" +
        "Over a distance $d$ of mist with extinction σ, the share of light that gets through follows the Beer–Lambert law:\n{beer}\n" +
        "Samples are dear, so you will not be given any more of them. The lesson starts with every refinement off, and switches them on in turn. Pause a figure to compare its pictures.",
      steps: {
        march: {
          title: "March",
          predict:
            "Every ray takes {samples} samples, each in the middle of its step. The mist rises in unbroken wisps. Will they look unbroken?",
          try: [
            "Look at the mist in front of the dark bank. The water is flat, so no stripe there is a wave.",
            "Drag the view a little up and down. Does the pattern stay with the mist?",
          ],
          explain:
            "Where does the pattern come from? And if 20 m of mist lets half of the light through, how much gets through 40 m?",
          answer:
            "The wisps break into thin **bands**. With {samples} samples, a ray misjudges what lies between them, and its neighbours, sampling at the same distances, make the same mistake. You are seeing slices of the mist, which belong to the camera.\n" +
            "Each {halving} halves what is left, so {farther} passes **{passed}**, and not nothing. The march multiplies in the same way, step by step.",
        },
        jitter: {
          title: "Shake the samples",
          predict: "Now each ray shifts its samples by a random part of a step. Does the error go away?",
          try: ["Pause, and switch jitter on.", "Look closely. Then lean back, or half close your eyes."],
          variants: ["No jitter", "Jitter"],
          explain: "Is any one pixel more nearly right than before? What has been gained?",
          answer:
            "The error stays: there are still {samples} samples. But neighbours now err in different directions, so the bands turn into **grain**, and grain averages out to the right answer. Your eye does some of that when you lean back.\n" +
            "The shifts come from blue noise, in which neighbours differ as much as they can, so that even a small patch averages well.",
        },
        average: {
          title: "Average over time",
          predict:
            "Each frame gets new shifts, and is blended with the picture so far: one part new to nine parts old. What becomes of the grain? What is the price?",
          try: [
            "Switch averaging on, and let the river play.",
            "Drag the view quickly, and watch the mist at the side that comes into sight.",
          ],
          variants: ["One frame", "Averaged"],
          explain:
            "How much of the noise is left? For how many frames does an old picture linger before it has faded to a tenth?",
          answer:
            "This is temporal anti-aliasing. With $F$ the new frame, $S$ what is shown, and α equal to {newShare}:\n{blend}\n" +
            "Independent noise falls to {noise}, or **{noiseLeft}** of its size. But an old frame takes **{frames}** frames to fade to a tenth, so anything that moves would trail a ghost.\n" +
            "You saw little of that, since this river looks up where each bit of mist was in the last frame, by its distance and its velocity, and drops history that no longer fits. Where there is no history to use, the mist is rougher for a moment.",
        },
        scattering: {
          title: "Face the sun",
          predict:
            "So far each droplet has sent sunlight equally in all directions. Is real mist brighter when you look towards the sun, or away from it?",
          try: [
            "The sun is rising straight ahead. Switch to forward scattering.",
            "Move the sun behind you, just as high, and compare.",
          ],
          variants: ["Even scattering", "Forward, sun ahead", "Forward, sun behind"],
          explain: "What does that tell you about the way droplets turn light?",
          answer:
            "Mist is brighter **towards the sun**. Droplets turn most light only slightly from its course. The Henyey–Greenstein function describes how much goes off at an angle θ:\n{phase}\n" +
            "With the asymmetry $g$ at {asymmetry}, as here, **{ratio}** times as much goes straight on as straight back. It costs one formula a ray.",
        },
        shadow: {
          title: "Let it cast shadows",
          predict:
            "The mist glows, but it looks flat: every part gets the same sunlight. How many reads would a ray need, if each of its {samples} samples sent another such ray towards the sun?",
          try: [
            "Pause, and switch shadows on. Find the shadow of a tree, and the shaded side of a wisp.",
            "Switch to soft shadows, and look closely at the edges.",
          ],
          variants: ["No shadows", "Hard shadows", "Soft shadows"],
          explain: "Many rays pass through the same bit of mist. What work could they share?",
          answer:
            "{samples} samples, and as many again from each, make **{direct}** reads. But the sunlight at a place is the same for every ray. So it is worked out once for each cell of the grid, and kept in a **shadow volume**. A sample then reads density and light: **{stored}** reads a ray.\n" +
            "Jittering each cell’s ray to the sun, and blurring the volume, softens the edges: the trick of step 2, used again.",
        },
        cubic: {
          title: "Hide the grid",
          predict:
            "This is a close-up of a few wisps. Between the grid’s cells, density is interpolated along straight lines. Can the grid be seen?",
          try: [
            "Pause, and look for corners and straight edges in the wisps.",
            "Switch to cubic filtering and back, watching one wisp.",
          ],
          variants: ["Linear", "Cubic"],
          explain:
            "Linear interpolation leaves no jumps in the density. What could still give the grid away? What does the cure cost?",
          answer:
            "The cells are {cell} wide. Linear filtering blends the nearest **{linearCells}**, and its slope jumps at each cell, which the eye picks out as a crease. A cubic B-spline blends **{cubicCells}**, and has a smooth slope. It also blurs the finest detail a little.\n" +
            "It need not read them one by one: a linear read, placed with care between two cells, returns both with the right weights. The cubic setting also draws eddies smaller than a cell on the smooth field, which is where the fine threads come from.",
        },
      },
      closing:
        "No ray ever took more samples. The error was turned into noise, and the noise was averaged over frames. Light was worked out once and shared, and a better filter hid a coarse grid. Much of real-time graphics goes this way: spread the work over pixels and over time.",
    },
  } as Record<string, LessonWords>,
};
