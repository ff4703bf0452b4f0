version: 1
title: Computer literacy
description: How hardware, operating systems and the internet work, and how to stay safe online.
reading:
  - 1-hardware.md
  - 2-data-and-storage.md
  - 3-operating-systems.md
  - 4-internet.md
  - 5-security.md

glossary:
  algorithm: A precise series of steps for solving a problem.
  application: A program that does a job for the user, such as a word processor or a game.
  backup: A spare copy of data, kept in case the original is lost.
  bandwidth: The capacity of a network connection, usually given in megabits per second.
  binary: A way of writing numbers in base two.
  bit: The smallest unit of information in a computer.
  booting: The steps a computer goes through between being switched on and being ready to use.
  browser: An application for visiting websites, such as Firefox, Chrome or Safari.
  byte: A group of eight bits.
  cache: A small extra store placed between a device and its main source of data.
  certificate: A digitally signed document that links a name to a public key.
  client: A program or device that uses a service provided by another computer.
  clock speed: The number of cycles a processor goes through each second, measured in gigahertz.
  cloud: Computing and storage services that run in a provider's data centres and are used over the internet.
  compiler: A programmer's tool that takes in source code and produces an executable file.
  compression: Rewriting data so that it takes up less space.
  core: One complete processing unit within a processor chip.
  CPU: The central processing unit, or processor, which is the chip that runs a computer's programs.
  data breach: An incident in which private information is taken from an organisation or exposed by it.
  DNS: The Domain Name System, a worldwide service that keeps records about internet names.
  domain name: A readable name for a site on the internet, such as example.com.
  driver: A piece of system software that goes with a hardware device.
  encryption: Transforming data with a key to keep it secret.
  file: A named collection of data kept on a drive.
  file system: The scheme by which an operating system organises files and folders on a drive.
  firewall: A filter that allows or blocks network traffic according to rules.
  firmware: Software that is built into a piece of hardware by its maker.
  gigabyte: About a thousand million bytes.
  GPU: The graphics processing unit, a chip designed for drawing images and doing many similar calculations.
  hard disk: A storage drive that records data magnetically, also called a hard drive or HDD.
  hardware: The physical parts of a computer.
  hash: A fixed-length fingerprint calculated from a piece of data.
  HTML: Hypertext Markup Language, which describes the content and structure of a document on the web.
  HTTP: Hypertext Transfer Protocol, the set of rules by which browsers and websites communicate.
  HTTPS: The secure form of HTTP.
  instruction: One elementary command in a program, such as adding two numbers.
  internet: The worldwide network of interconnected computer networks.
  IP address: A numerical label given to a device on a network.
  kernel: The central, most privileged part of an operating system.
  latency: A measure of a connection's responsiveness, usually given in milliseconds.
  machine code: The lowest-level form of a program, written as binary numbers.
  malware: Any software written to do harm, including viruses, worms and spyware.
  motherboard: The main circuit board, which connects the parts of a computer.
  operating system: The basic system software of a computer, such as Windows, macOS, Linux or Android.
  packet: The unit in which data crosses a network.
  password manager: An application that makes up passwords and remembers them for you.
  phishing: A kind of online fraud carried out through emails, texts or other messages.
  pixel: A picture element, the smallest part of a digital image.
  process: A program that has been started and has not yet finished.
  protocol: An agreed set of rules for communication between computers.
  RAM: Random access memory, the main memory of a computer.
  ransomware: Malware that criminals use to extort money from its victims.
  ROM: Read-only memory, whose contents are not changed in ordinary use.
  router: A device that joins one network to another.
  server: A computer or program that provides a service to others over a network.
  software: The programs that a computer runs.
  source code: The text of a program as a programmer writes it.
  SSD: A solid-state drive, the kind of storage drive fitted in most new computers.
  TCP: Transmission Control Protocol, the set of rules that gives reliable delivery over the internet.
  transistor: A microscopic electronic component from which chips are built.
  two-factor authentication: A way of signing in that involves two different kinds of evidence.
  URL: The full address of a page or other resource on the web.
  virtual memory: A technique by which the operating system gives each program its own apparent range of memory.
  virus: Malware that attaches itself to a program or a file and copies itself when that is opened.
  volatile: Describes memory that works only as a temporary store.
  Wi-Fi: A technology that connects devices to a local network by radio.

questions:
  # Hardware

  - id: ram
    ask: Imagine you are writing an essay on your laptop with some music playing. What is the RAM doing for you, why is it good at that job, and why should you still save your work?
    expectations:
      - id: holds-programs
        text: RAM stores the running programs.
        also: [Memory holds the data you are currently working on., Your open apps are kept in RAM.]
        hints:
          - {ask: "What happens to your word processor when you click on its icon?", answer: [it is loaded into RAM]}
          - {ask: "Of all the things on your laptop, which need to be close at hand just now?", answer: [the programs and files that are open]}
        prompts:
          - {ask: "Along with the data in use, what does RAM hold?", answer: [running programs, programs, open programs, apps, applications, software, instructions]}
      - id: fast-access
        text: The CPU can access RAM very quickly.
        also: [RAM is much faster than the drive., Memory is fast.]
        hints:
          - {ask: "Why does the processor not work straight from the drive?", answer: [the drive is too slow]}
          - {ask: "How does the wait for something in RAM compare with the wait for something on the drive?", answer: [it is much shorter]}
        prompts:
          - {ask: "What is RAM's great advantage over a drive?", answer: [speed, faster, fast, quicker, quick access]}
      - id: volatile
        text: RAM loses its contents without power.
        also: [Unsaved work disappears when the computer is switched off., RAM is only temporary.]
        hints:
          - {ask: "What would become of your latest paragraph if the battery were suddenly pulled out?", answer: [it would be lost]}
          - {ask: "If you shut the laptop down tonight, will your essay still be in RAM tomorrow?", answer: no}
        prompts:
          - {ask: "What must RAM be supplied with constantly to keep its contents?", answer: [power, electricity, current, energy]}
    misconceptions:
      - id: permanent-store
        text: RAM stores your saved files permanently.
        correction: Saved files live on the drive, which is a separate part of the computer from RAM.
      - id: ram-calculates
        text: RAM does the computer's calculations.
        correction: Calculating is the processor's job. RAM does no arithmetic at all.
    summary: RAM holds the programs and data in use, where the CPU can reach them quickly. It loses everything without power, so work must be saved to a drive.

  - id: too-many-programs
    ask: A laptop runs well with a few programs open, but slows to a crawl when you open many large ones, even though the processor is mostly idle. What is going on inside?
    expectations:
      - id: ram-full
        text: The open programs fill up the RAM.
        also: [The laptop runs out of memory., The RAM is full.]
        hints:
          - {ask: "What does each program take a share of, even while it is doing nothing?", answer: [RAM]}
          - {ask: "If the processor has time to spare, what else could be in short supply?", answer: [RAM]}
        prompts:
          - {ask: "What has the laptop run short of?", answer: [RAM, memory, main memory]}
      - id: swapping
        text: The operating system moves some data from RAM to the drive.
        also: [The computer uses the disk as extra memory., The system swaps data out to the hard drive.]
        hints:
          - {ask: "How could the laptop make room without closing anything?", answer: [by moving some data to the drive]}
          - {ask: "When your desk is covered, you put some papers away in a drawer. What is the laptop's version of that?", answer: [moving data from RAM to the drive]}
        prompts:
          - {ask: "Where does the system put data that no longer fits in main memory?", answer: [the drive, disk, hard disk, hard drive, SSD, storage, swap file, page file]}
      - id: drive-slower
        text: The drive is much slower than RAM.
        also: [Reading data back from the disk takes a long time., RAM is far faster than storage.]
        hints:
          - {ask: "Why is there a pause when you return to a program that you have not touched for a while?", answer: [its data must be read back from the drive]}
          - {ask: "What is the processor waiting for while it sits idle?", answer: [data from the drive]}
        prompts:
          - {ask: "How does a drive's speed compare with that of RAM?", answer: [slower, much slower, lower, slow]}
    misconceptions:
      - id: must-be-virus
        text: A slow computer must have a virus.
        correction: Malware can slow a computer, but a perfectly clean one also struggles when too much is open.
      - id: delete-photos
        text: Deleting old photos frees up RAM.
        correction: Photos that are not open take up storage space only, so deleting them frees no RAM.
    summary: When the open programs fill the RAM, the operating system swaps data out to the drive. The drive is far slower, so the processor spends its time waiting.

  - id: cpu-cycle
    ask: A program is just a long list of instructions. How does the CPU work its way through that list to make something happen?
    expectations:
      - id: fetch
        text: The CPU fetches the next instruction from memory.
        also: [The processor gets each command out of RAM.]
        hints:
          - {ask: "The list is kept outside the CPU, so what has to happen first?", answer: [it fetches an instruction from memory]}
          - {ask: "A cook begins each step by looking at the recipe book. What is the CPU's version of that?", answer: [fetching the next instruction]}
        prompts:
          - {ask: "Where does the CPU get each instruction from?", answer: [memory, RAM, main memory, cache]}
      - id: decode
        text: The control unit decodes the instruction.
        also: [The processor works out what the command means., The CPU interprets the instruction.]
        examples:
          - {text: The CPU executes the operation., label: irrelevant}
          - {text: The CPU is the brain of the computer., label: irrelevant}
          - {text: The processor is the computer's brain., label: irrelevant}
          - {text: It reads all the instructions at once., label: wrong}
          - {text: It reads the whole list at once., label: wrong}
        hints:
          - {ask: "An instruction arrives as a bare pattern of bits. What must happen before it can be obeyed?", answer: [it must be decoded]}
          - {ask: "How does the CPU tell an order to add from an order to compare?", answer: [it decodes the instruction]}
        prompts:
          - {ask: "What is the step called in which the CPU works out what an instruction means?", answer: [decoding, decode, interpreting]}
      - id: execute
        text: The CPU executes the operation.
        also: [The processor carries out the command., The arithmetic logic unit performs the calculation.]
        examples:
          - {text: The control unit decodes the instruction., label: irrelevant}
          - {text: It reads all the instructions at once., label: wrong}
        hints:
          - {ask: "Once the CPU has identified an order to add two numbers, what comes next?", answer: [it carries out the addition, it executes the instruction]}
          - {ask: "In which part of the cycle does the real work get done?", answer: [the execute step]}
        prompts:
          - {ask: "What is the step called in which the CPU actually does what it was told?", answer: [execution, execute, executing, running, carrying out]}
    misconceptions:
      - id: knows-purpose
        text: The CPU understands the user's intentions.
        correction: A CPU follows tiny steps mechanically, with no idea of their purpose, even when they are mistaken.
      - id: cpu-stores-software
        text: All the installed software is stored inside the CPU.
        correction: Installed software is kept on the drive. The CPU has room for only a small amount at a time.
    summary: The CPU fetches an instruction from memory, decodes it and executes it. It repeats this cycle billions of times a second.

  - id: cache
    ask: A processor's cache is tiny compared with main memory. How can something so small speed up the whole computer, and why not make it huge?
    expectations:
      - id: keeps-reused
        text: The cache keeps copies of frequently used data.
        also: [The cache holds whatever the processor needed recently., Programs reuse the same information again and again.]
        examples: [{text: The processor's cache stores your browsing history., label: wrong}]
        hints:
          - {ask: "With so little room, what would be most worth putting there?", answer: [the data that is used most often]}
          - {ask: "Which of your books would you leave on your desk instead of returning them to the library?", answer: [the ones I use most often]}
        prompts:
          - {ask: "Data earns a place in the cache by being used how?", answer: [frequently, often, recently, repeatedly, a lot]}
      - id: quicker-than-ram
        text: The processor reads the cache faster than RAM.
        also: [The cache is quicker than main memory., The CPU spends less time waiting for memory.]
        hints:
          - {ask: "What does the processor gain when it finds what it wants in the cache?", answer: [it saves time]}
          - {ask: "Why does it help that the cache is on the processor chip itself?", answer: [the processor can reach it faster]}
        prompts:
          - {ask: "How does the cache's speed compare with that of RAM?", answer: [faster, quicker, higher, much faster]}
      - id: expensive
        text: Cache memory is very expensive.
        also: [A huge cache would cost too much money., Cache takes up costly space on the chip.]
        hints:
          - {ask: "What would put a manufacturer off fitting many gigabytes of cache?", answer: [it would cost too much]}
          - {ask: "What would a shopper notice about a laptop with a thousand times as much cache?", answer: [it would be very expensive]}
        prompts:
          - {ask: "Byte for byte, how does the price of cache compare with that of RAM?", answer: [higher, more expensive, expensive, dearer, costs more]}
    misconceptions:
      - id: browser-cache
        text: The processor's cache stores your browsing history.
        correction: A browser has its own cache and history on the drive. The processor's cache is a separate piece of hardware.
      - id: raises-clock
        text: The cache raises the processor's clock speed.
        correction: The clock ticks at the same rate with or without a cache. What changes is how many ticks are wasted.
    summary: The cache keeps frequently used data where the processor can read it faster than from RAM. It stays small chiefly because that kind of memory is expensive.

  - id: cores
    ask: You replace a two-core computer with an eight-core one. Video editing gets far quicker, but one old program runs no better than before. How do extra cores help, and why do they not always?
    expectations:
      - id: simultaneous
        text: Several cores can run different tasks at the same time.
        also: [The cores work in parallel., More cores can do more things at once.]
        hints:
          - {ask: "What can eight cooks do that a lone cook cannot?", answer: [several jobs at the same time]}
          - {ask: "While the first core is busy with a video frame, what might the others be up to?", answer: [working on other frames]}
        prompts:
          - {ask: "Cores that are all busy at the same moment are said to be working in what?", answer: [parallel, at the same time, simultaneously]}
      - id: one-core
        text: The old program uses only one core.
        also: [The old software was written as a single thread., The old program was not designed for several cores.]
        hints:
          - {ask: "What would you see if you watched the activity of all eight cores while the old program ran?", answer: [only one core would be busy]}
          - {ask: "What might the video editor's authors have done that the old program's authors did not?", answer: [split the work between several cores]}
        prompts:
          - {ask: "How many cores is the old program probably keeping busy?", answer: [one, "1", just one, a single core]}
      - id: dependent-steps
        text: Some steps depend on the results of earlier steps.
        also: [Some jobs have to be done in order., One calculation must wait for the previous answer.]
        hints:
          - {ask: "Why can eight cooks not mix, bake and ice a cake in an eighth of the time?", answer: [each step must wait for the one before]}
          - {ask: "What about a job could make it impossible for even the best programmer to share it out?", answer: [each step depends on the one before]}
        prompts:
          - {ask: "In a chain of calculations, what does each step need from the one before it?", answer: [its result, the result, the answer, the output]}
    misconceptions:
      - id: doubles-speed
        text: Doubling the cores always doubles the speed.
        correction: Doubling is roughly the best case, and most programs gain a good deal less.
      - id: cores-are-storage
        text: Extra cores give the computer more storage space.
        correction: A core is a processing unit. Storage space comes from the drive.
    summary: Extra cores run tasks at the same time, but only if the software divides up its work. Steps that depend on earlier results must still be done in order.

  # Data and storage

  - id: binary
    ask: People count with ten digits. Why do computers use binary instead, and how can something so simple stand for a written message?
    expectations:
      - id: two-states
        text: A transistor switches between two states.
        also: [The circuits are either on or off., Each switch has only two positions.]
        hints:
          - {ask: "What are the tiny parts inside a chip able to do?", answer: [switch on and off]}
          - {ask: "What does a computer's hardware have in common with the control for a bedroom light?", answer: [it is either on or off]}
        prompts:
          - {ask: "How many states does a transistor in a digital circuit use?", answer: [two, "2"]}
      - id: reliable
        text: Two signal levels are easy to tell apart.
        also: [Binary signals are more reliable., Electrical noise causes fewer errors in binary.]
        hints:
          - {ask: "What could go wrong if a wire had ten closely spaced voltages, one for each digit?", answer: [the voltages could be mistaken for each other]}
          - {ask: "Why would you rather read a distant lamp that was lit or unlit than one with ten brightnesses?", answer: [on and off are easy to tell apart]}
        prompts:
          - {ask: "Keeping the voltages far apart means that noise causes fewer what?", answer: [errors, mistakes, misreadings]}
      - id: character-code
        text: Each letter is represented by a pattern of bits.
        also: [A code such as Unicode gives every character a number., Combinations of ones and zeros stand for letters.]
        hints:
          - {ask: "How does Morse manage to send words with just dots and dashes?", answer: [each letter has its own pattern]}
          - {ask: "What does the computer actually store when you type a capital A?", answer: [a number, a pattern of bits]}
        prompts:
          - {ask: "In a scheme such as ASCII, what is each letter assigned?", answer: [a number, a code, a bit pattern, a binary number, a byte, bits]}
    misconceptions:
      - id: small-numbers
        text: Binary can only represent very small numbers.
        correction: Each extra bit doubles the range, so with enough bits any whole number can be written.
      - id: secret
        text: Computers use binary to keep data secret.
        also: [Binary stops hackers from reading the data.]
        correction: Binary hides nothing, since anyone can convert it. Secrecy needs encryption.
    summary: Transistors have two states, which are easy to tell apart despite noise. An agreed code gives each letter its own pattern of bits.

  - id: photos
    ask: How does a computer store a photograph, and how can a JPEG copy be a tenth of the size yet look almost the same?
    expectations:
      - id: pixel-grid
        text: A digital photo is a grid of pixels.
        also: [The picture is divided into tiny dots., An image is made of lots of little squares.]
        hints:
          - {ask: "What do you see if you zoom in on a photograph as far as you can?", answer: [pixels, tiny squares]}
          - {ask: "How is a photograph on a screen like a mosaic?", answer: [it is made of tiny coloured squares]}
        prompts:
          - {ask: "What are the tiny squares that make up a digital image called?", answer: [pixels, picture elements]}
      - id: colour-numbers
        text: Numbers represent the colour of each pixel.
        also: ["Each dot has red, green and blue values.", Colours are stored as binary codes.]
        hints:
          - {ask: "How could the computer record that one spot is orange and the next is purple?", answer: [by storing each colour as numbers]}
          - {ask: "How could you tell someone by telephone exactly how to mix a shade of paint?", answer: [give a number for each colour's amount]}
        prompts:
          - {ask: "In what form are the amounts of red, green and blue recorded?", answer: [numbers, values, binary, bits, bytes]}
      - id: discards-detail
        text: JPEG compression discards barely noticeable detail.
        also: [The copy throws away information that the eye would miss., JPEG uses lossy compression.]
        hints:
          - {ask: "What is the price of making the file so much smaller?", answer: [some detail is lost]}
          - {ask: "Could you rebuild the exact original from the JPEG copy?", answer: no}
        prompts:
          - {ask: "What does JPEG sacrifice to save space?", answer: [detail, fine detail, information, quality, data]}
    misconceptions:
      - id: enlarge-restores
        text: Enlarging a JPEG restores the original quality.
        correction: Enlarging can only stretch or guess from what is in the file. It cannot bring back the original.
      - id: smaller-bits
        text: Compression makes the bits physically smaller.
        also: [JPEG shrinks the bits.]
        correction: The bits stay just as they were. A compressed file simply has fewer of them.
    summary: A photo is a grid of pixels whose colours are stored as numbers. JPEG shrinks the file by discarding detail that the eye hardly notices.

  - id: ssd
    ask: Replacing a hard disk with an SSD can make an old laptop feel new. How does each kind of drive work, and why does the change make such a difference?
    expectations:
      - id: spinning-platters
        text: A hard disk stores data on spinning platters.
        also: [A hard drive uses rotating magnetic discs.]
        hints:
          - {ask: "What makes the whirring sound in an old laptop?", answer: [the spinning hard disk, the fan]}
          - {ask: "What does a hard drive have in common with a record player?", answer: [both use a spinning disc]}
        prompts:
          - {ask: "What goes round and round inside a hard drive?", answer: [platters, a platter, discs, disks, magnetic discs, plates]}
      - id: head-moves
        text: The read head takes time to reach the data.
        also: [A mechanical arm has to move to the right place., Moving parts slow the hard drive down.]
        hints:
          - {ask: "Why is a hard drive especially bad at loading many small, scattered files?", answer: [the read head must move to each file]}
          - {ask: "What has to happen on a record player before you can hear a different song?", answer: [the needle has to move to it]}
        prompts:
          - {ask: "Which part of a hard disk must travel to the right track before anything can be read?", answer: [the head, read head, the arm, actuator]}
      - id: flash-chips
        text: An SSD stores data in flash memory chips.
        also: [An SSD has no moving parts., A solid-state drive is purely electronic.]
        hints:
          - {ask: "What would you find if you opened up an SSD?", answer: [flash memory chips]}
          - {ask: "Why is an SSD silent?", answer: [it has no moving parts]}
        prompts:
          - {ask: "What kind of memory is inside an SSD?", answer: [flash, flash memory, NAND, flash chips]}
    misconceptions:
      - id: bigger-is-faster
        text: An SSD is faster because of its larger capacity.
        correction: Capacity and speed are different things. A small SSD easily outruns a huge hard disk.
      - id: ssd-forgets
        text: An SSD loses its files when switched off.
        correction: It is RAM that forgets. An SSD keeps its files with the power off, as a hard disk does.
    summary: A hard disk must wait for its head to reach the right place on a spinning platter. An SSD reads flash chips electronically, with no such wait.

  - id: deleted-files
    ask: You delete a file from a hard disk and empty the recycle bin, yet a recovery tool gets it back. How is that possible, and what would make the file vanish for good?
    expectations:
      - id: entry-removed
        text: Deleting removes only the file's entry in the index.
        also: [The file system just marks the space as free., The computer only forgets where the file is.]
        hints:
          - {ask: "What little job does the computer do when it deletes a huge file in an instant?", answer: [it removes the file's index entry, it marks the space as free]}
          - {ask: "How could a librarian make a book impossible to look up without touching the shelves?", answer: [remove its card from the catalogue]}
        prompts:
          - {ask: "After a deletion, how does the file system mark the space that the file occupied?", answer: [free, available, unused, empty, reusable]}
      - id: data-remains
        text: The file's contents remain on the disk.
        also: [The actual data is still there., The bits stay on the drive.]
        hints:
          - {ask: "What does the recovery tool find when it scans every block?", answer: [the file's data is still there]}
          - {ask: "If a book's catalogue card is torn up, what has happened to the book?", answer: ["nothing, it is still on the shelf"]}
        prompts:
          - {ask: "Just after the deletion, where are the file's contents?", answer: [on the disk, the disk, the drive, hard drive, still there, same place]}
      - id: overwrite
        text: Overwriting the space destroys the old data.
        also: [New files have to be written over the top., You need to wipe the drive with zeros.]
        hints:
          - {ask: "Why should you stop saving new things if you hope to recover a deleted file?", answer: [new files could overwrite it]}
          - {ask: "What does a secure erasing tool do that ordinary deletion does not?", answer: [it overwrites the data]}
        prompts:
          - {ask: "Short of smashing the disk, what must be done to the old blocks to make recovery impossible?", answer: [overwrite them, overwriting, overwritten, write over them, wipe them]}
    misconceptions:
      - id: bin-erases
        text: Emptying the recycle bin erases a file completely.
        correction: Emptying the bin takes away the easy way to restore a file, but on a hard disk it does not erase it.
      - id: from-internet
        text: Recovery tools download the lost file from the internet.
        also: [The file comes back from the internet.]
        correction: A recovery tool needs no network. It works entirely inside your own computer.
    summary: Deleting removes the file's index entry and marks its space as free. The contents remain on a hard disk until something overwrites them.

  # Operating systems and software

  - id: booting
    ask: A computer needs a program in order to load a program, yet its RAM is empty when you switch it on. How does it get itself started?
    expectations:
      - id: firmware-first
        text: The CPU first runs firmware from a permanent memory chip.
        also: [The BIOS starts up from ROM., A small startup program is built into the motherboard.]
        hints:
          - {ask: "Where could the very first instructions be waiting?", answer: [in a permanent chip on the motherboard, in the firmware]}
          - {ask: "A computer with no drive at all can still show its maker's logo. How?", answer: [firmware on a built-in chip shows it]}
        prompts:
          - {ask: "What is the built-in software that runs first called?", answer: [firmware, BIOS, UEFI]}
      - id: self-test
        text: The firmware checks the hardware.
        also: [The computer tests that its parts are working., The BIOS runs a power-on self-test.]
        hints:
          - {ask: "What would it be sensible to do before relying on the RAM and the keyboard?", answer: [check that they work]}
          - {ask: "How does a computer know to beep a warning when its RAM is faulty?", answer: [it tests the hardware at startup]}
        prompts:
          - {ask: "What does the power-on self-test examine?", answer: [the hardware, components, the parts, devices, memory]}
      - id: load-os
        text: A boot loader copies the operating system into RAM.
        also: [The operating system is loaded from the drive., Windows gets read from the disk into memory.]
        hints:
          - {ask: "What still has to happen before your desktop can appear?", answer: [the operating system must be loaded]}
          - {ask: "How does the large piece of software that takes charge in the end get into RAM?", answer: [the boot loader copies it from the drive]}
        prompts:
          - {ask: "Which large piece of software is brought in from the drive during startup?", answer: [the operating system, OS, the kernel, Windows, Linux]}
    misconceptions:
      - id: os-waits-in-ram
        text: The operating system stays in RAM after shutdown.
        correction: RAM keeps nothing once the power is off. Only in sleep mode is it kept powered.
      - id: bios-is-windows
        text: The BIOS is part of Windows.
        correction: The BIOS comes from the computer's maker and is there whichever operating system you install, or none.
    summary: The CPU starts with firmware kept on a permanent chip. The firmware checks the hardware and starts a boot loader, which copies the operating system into RAM.

  - id: operating-system
    ask: Why does a computer need an operating system? Think about what it does for the applications and for the person using them.
    expectations:
      - id: manages-resources
        text: The operating system manages the hardware resources.
        also: [The OS shares out memory and processor time., The system controls the computer's devices for the apps.]
        hints:
          - {ask: "What happens when several applications all want the same parts of the machine?", answer: [the operating system shares them out]}
          - {ask: "How is an operating system like the person who allocates rooms and equipment in a college?", answer: [it shares out resources among programs]}
        prompts:
          - {ask: "Memory, processor time and devices are all examples of what?", answer: [resources, hardware, hardware resources]}
      - id: protects
        text: The operating system protects programs from each other.
        also: [The OS keeps apps separate., One faulty program is stopped from crashing the rest.]
        hints:
          - {ask: "Why does your essay survive when a game goes wrong?", answer: [the operating system keeps programs separate]}
          - {ask: "What would happen if an application tried to scribble on its neighbour's data?", answer: [the operating system would block it]}
        prompts:
          - {ask: "What does the operating system do when a program tries to write into another's memory?", answer: [blocks it, stops it, prevents it, refuses, denies access, terminates it]}
      - id: interface
        text: The operating system provides a user interface.
        also: [The OS lets people interact with the computer., The system gives you a desktop to work with.]
        hints:
          - {ask: "How do you tell the computer which application to start?", answer: [by clicking its icon, through the user interface]}
          - {ask: "What is on the screen before you have opened anything?", answer: [the desktop]}
        prompts:
          - {ask: "What do the desktop, icons and menus together make up?", answer: [the user interface, interface, GUI, UI]}
    misconceptions:
      - id: os-is-hardware
        text: The operating system is a physical chip.
        correction: An operating system is software. You can replace it without changing any part of the machine.
      - id: office-is-os
        text: Microsoft Office is an operating system.
        correction: Office is a set of applications, which need an operating system such as Windows or macOS to run on.
    summary: The operating system manages the hardware, protects programs from each other and gives people an interface through which to control the machine.

  - id: multitasking
    ask: Even a computer with a single core can play music while you type and download a file. How does it manage that without losing its place, and why does it all seem smooth?
    expectations:
      - id: time-slices
        text: The operating system gives each program a short turn on the CPU.
        also: [The programs take turns., The processor's time is divided into slices.]
        hints:
          - {ask: "How can one chess master play against twenty people?", answer: [by giving each a short turn]}
          - {ask: "How would you share one swing fairly among three children?", answer: [let them take turns]}
        prompts:
          - {ask: "What does the scheduler give to each program, one after another?", answer: [a time slice, a turn, CPU time, processor time, time, a time slot]}
      - id: saves-state
        text: The system saves the state of each paused program.
        also: [The computer remembers where each task left off., The OS stores the registers for later.]
        hints:
          - {ask: "How can an interrupted program carry on as though nothing had happened?", answer: [its state was saved]}
          - {ask: "What is the computer's version of a bookmark?", answer: [the saved state of a program]}
        prompts:
          - {ask: "What must be recorded about a program when it is interrupted?", answer: [its state, its place, its context, its registers, its position, its progress]}
      - id: too-fast
        text: The switching happens too fast for people to notice.
        also: [The CPU jumps between tasks very quickly., The changes come many times a second.]
        hints:
          - {ask: "Why do you not see any pauses as you type?", answer: [the switching is too fast to notice]}
          - {ask: "Why does a film look like movement when it is really a series of still pictures?", answer: [the pictures change too fast to notice]}
        prompts:
          - {ask: "What is it about the switching that hides it from you?", answer: [its speed, very fast, fast, quick, rapid]}
    misconceptions:
      - id: truly-simultaneous
        text: A single core runs all the programs simultaneously.
        correction: It only looks that way. A simple core follows just one program at any instant.
      - id: own-processor
        text: Every open program needs its own processor.
        correction: A computer commonly runs hundreds of processes on just a few cores.
    summary: The operating system gives each program a short turn, saving its state whenever it is paused. The switching is so fast that everything seems to run together.

  - id: drivers
    ask: A word processor written years ago can print on a printer designed last month, once you have installed a driver. Why is the driver needed, what does it do, and why can the word processor stay as it is?
    expectations:
      - id: devices-differ
        text: Different printers understand different commands.
        also: [Each device speaks its own language., Hardware from each manufacturer works in its own way.]
        hints:
          - {ask: "Why might the signals that work for your old printer fail on the new one?", answer: [the new printer uses different commands]}
          - {ask: "Why are there so many drivers to choose from?", answer: [each device works differently]}
        prompts:
          - {ask: "What does each model of printer have its own set of?", answer: [commands, instructions, codes, control codes]}
      - id: translates
        text: The driver translates requests for the device.
        also: [The driver lets the operating system talk to the printer., A driver converts the print job into the printer's format.]
        hints:
          - {ask: "What happens to a print job on its way through the driver?", answer: [it is translated into the printer's commands]}
          - {ask: "Whom would you hire for a meeting between a French speaker and a Japanese speaker?", answer: [an interpreter, a translator]}
        prompts:
          - {ask: "What does a driver do to a general request so that the printer can follow it?", answer: [translates it, converts it, translation, interprets it]}
      - id: standard-request
        text: The application sends standard requests to the operating system.
        also: [The word processor just asks the OS to print., Programs use the same interface for every printer.]
        hints:
          - {ask: "What does the word processor itself do when you press Print?", answer: [it asks the operating system to print]}
          - {ask: "Does the word processor have to know how your model of printer works?", answer: no}
        prompts:
          - {ask: "Which software does the word processor hand its print job to first?", answer: [the operating system, OS, the system, Windows, the spooler]}
    misconceptions:
      - id: driver-is-hardware
        text: A driver is a physical part inside the printer.
        correction: A driver is software, and it runs on the computer.
      - id: app-knows-all
        text: Word processors contain code for every printer model.
        correction: No application could keep up with every model, least of all those designed after it was written.
    summary: Printers differ in the commands they understand. The application makes a standard request to the operating system, and the driver translates it for the particular device.

  - id: compilers
    ask: Programmers write in languages such as C or Java. Why can the processor not run what they write directly, how is the gap bridged, and why do they write that way at all?
    expectations:
      - id: machine-code-only
        text: A processor understands only machine code.
        also: [The CPU can only run binary instructions., Computers just read ones and zeros.]
        hints:
          - {ask: "What form must an order take before a chip can obey it?", answer: [machine code, binary]}
          - {ask: "What would you see if you looked inside an executable file?", answer: [machine code, ones and zeros]}
        prompts:
          - {ask: "What is a processor's own language called?", answer: [machine code, machine language, binary]}
      - id: compiler-translates
        text: A compiler translates the source code.
        also: [An interpreter converts the program line by line., The program has to be compiled first.]
        hints:
          - {ask: "What happens between writing a program and running it?", answer: [it is translated into machine code, it is compiled]}
          - {ask: "How does a novel written in Spanish reach English readers?", answer: [it is translated]}
        prompts:
          - {ask: "What kind of tool turns a programmer's text into something that can run?", answer: [a compiler, an interpreter, a translator]}
      - id: easier-for-people
        text: High-level languages are easier for people to read.
        also: [Writing in binary would be too hard for humans., Programming languages are closer to English.]
        hints:
          - {ask: "What would it be like to hunt for a mistake in a million raw numbers?", answer: [very hard]}
          - {ask: "Why does it help to have words such as \"if\" and \"while\" in a program?", answer: [they make it easier for people to read]}
        prompts:
          - {ask: "Whose convenience are languages such as Java designed for?", answer: [people, humans, programmers, developers]}
    misconceptions:
      - id: cpu-reads-english
        text: The processor recognises the English words in a program.
        correction: Words such as "if" and "while" mean nothing to the chip's circuits.
      - id: fixes-bugs
        text: A compiler fixes the programmer's mistakes.
        correction: A compiler reports some kinds of mistake, but it faithfully reproduces faulty logic.
    summary: Processors run only machine code, while people find high-level languages far easier. A compiler or an interpreter bridges the gap.

  # The internet

  - id: packets
    ask: You send a large photo to a friend on another continent. How does it cross the internet and arrive complete, even though some links are busy or unreliable?
    expectations:
      - id: split
        text: The sender splits the photo into packets.
        also: [The data is broken into small pieces., The file travels in little chunks.]
        hints:
          - {ask: "How could you post a whole book if you had only ordinary envelopes?", answer: [split it into small parts]}
          - {ask: "What does your computer do to the picture before any of it leaves?", answer: [it splits it into packets]}
        prompts:
          - {ask: "What are the small units of data that cross the internet called?", answer: [packets, data packets, datagrams]}
      - id: routers-forward
        text: Routers forward each packet towards its destination.
        also: [The pieces hop from router to router., Routers choose a path using the IP address.]
        hints:
          - {ask: "No cable runs straight from you to your friend, so how does the data find its way?", answer: [routers pass it along]}
          - {ask: "What plays the part of the postal sorting office on the internet?", answer: [routers]}
        prompts:
          - {ask: "Which devices pass data on from one network to the next?", answer: [routers, gateways]}
      - id: resend
        text: The sender resends any lost packets.
        also: [Missing pieces are sent again., TCP retransmits whatever fails to arrive.]
        hints:
          - {ask: "What happens if part of the picture is dropped on the way?", answer: [it is sent again]}
          - {ask: "What would you do if a friend never acknowledged one of your numbered letters?", answer: [send it again]}
        prompts:
          - {ask: "What does the sender do with a packet that is never acknowledged?", answer: [resends it, sends it again, retransmits it, retries]}
      - id: reassemble
        text: The receiving computer reassembles the packets in order.
        also: [The pieces are put back together at the other end., Sequence numbers let the receiver rebuild the file.]
        hints:
          - {ask: "What is left for your friend's device to do once everything has turned up?", answer: [put the packets back in order]}
          - {ask: "Why does it not matter if the fifth part arrives before the fourth?", answer: [the parts are numbered and put back in order]}
        prompts:
          - {ask: "What does the receiver use the sequence numbers to restore?", answer: [the order, the right order, the photo, the file]}
    misconceptions:
      - id: dedicated-line
        text: The internet reserves a private line for each transfer.
        correction: That is how old telephone calls worked. Internet links are shared by many people's traffic.
      - id: satellites
        text: Most internet traffic crosses the oceans by satellite.
        also: [The photo goes by satellite.]
        correction: Nearly all of it goes through fibre-optic cables on the sea bed.
    summary: The photo is split into packets, which routers forward towards their destination. Lost packets are resent, and the receiver puts them all back in order.

  - id: dns
    ask: Your connection is working, but your provider's DNS service breaks down, and suddenly hardly any website will open. Why does that happen, and why do we rely on such a service at all?
    expectations:
      - id: ip-addresses
        text: Computers locate each other by IP address.
        also: [Every server is identified by a number., The network needs a numerical address to deliver data.]
        hints:
          - {ask: "What has to be written on a packet for it to reach the right machine?", answer: [its IP address]}
          - {ask: "What does your phone really dial when you tap a friend in your contacts?", answer: [their phone number]}
        prompts:
          - {ask: "What do routers use to identify the machine that a packet is meant for?", answer: [IP address, IP, its address, IP number]}
      - id: translates-names
        text: DNS translates domain names into IP addresses.
        also: [DNS looks up the number for a website's name., DNS is the phone book of the internet.]
        hints:
          - {ask: "What does your browser get back from DNS?", answer: [the website's IP address]}
          - {ask: "How is DNS like the contacts list on your mobile?", answer: [it looks up the number for a name]}
        prompts:
          - {ask: "What does your computer give to DNS to be looked up?", answer: [a domain name, the name, the domain, website name, host name]}
      - id: names-memorable
        text: People remember names more easily than numbers.
        also: [Strings of digits are hard to memorise., Words are easier for humans to use.]
        hints:
          - {ask: "Why do adverts say example.com instead of 203.0.113.25?", answer: [names are easier to remember]}
          - {ask: "What would you have to do to visit your favourite sites if DNS had never been invented?", answer: [remember their IP addresses, type in numbers]}
        prompts:
          - {ask: "Compared with a string of digits, a name is easier for a person to do what with?", answer: [remember, memorise, recall, type]}
    misconceptions:
      - id: dns-hosts
        text: DNS servers store the web pages.
        correction: Pages are kept on web servers, which carry on working when your DNS service fails.
      - id: dns-search
        text: DNS is a search engine like Google.
        correction: A search engine finds pages about a topic. DNS knows nothing about what pages say.
    summary: Computers find each other by IP address, but people prefer names. DNS translates one into the other, so without it the browser does not know where to go.

  - id: web-page
    ask: You click a link, and your computer has already found the address of the right machine. How does the page get from there on to your screen?
    expectations:
      - id: request
        text: The browser sends a request to the web server.
        also: [Your computer asks the website for the page., The client makes an HTTP request.]
        hints:
          - {ask: "How does the distant machine learn what you want?", answer: [the browser sends it a request]}
          - {ask: "In a restaurant, what must you do before the kitchen makes your meal?", answer: [order it]}
        prompts:
          - {ask: "What kind of message does the browser send to obtain a page?", answer: [a request, HTTP request, GET request, GET]}
      - id: response
        text: The server returns the page's HTML files.
        also: [The server sends back the page., Your computer downloads the website's files.]
        hints:
          - {ask: "What does the distant machine do once it knows what you want?", answer: [it sends back the page]}
          - {ask: "What actually travels across the internet towards you?", answer: [the page's HTML files]}
        prompts:
          - {ask: "In which markup language does the page arrive?", answer: [HTML, hypertext markup language]}
      - id: render
        text: The browser renders the page from the code.
        also: [The browser turns the HTML into what you see., Your own device lays out the text and pictures.]
        hints:
          - {ask: "What arrives is full of tags and angle brackets, so why does it not look like that to you?", answer: [the browser turns the code into a page]}
          - {ask: "How can the same page be arranged differently on a phone and on a laptop?", answer: [each browser lays it out for its screen]}
        prompts:
          - {ask: "Which program draws the finished page on your screen?", answer: [the browser, web browser, Chrome, Firefox, Safari]}
    misconceptions:
      - id: live-picture
        text: A web page is a live video of the server's screen.
        correction: Most servers have no screen. A loaded page usually stays visible even if you disconnect.
      - id: google-holds-web
        text: Every website is stored at Google.
        correction: Websites live on millions of servers run by many different owners. A search engine only helps you to find them.
    summary: The browser sends a request, the server returns HTML and other files, and the browser renders them as the page you see.

  - id: latency
    ask: A connection through a distant satellite streams films perfectly, yet online games on it feel hopelessly sluggish. How can one connection be so good for the first and so bad for the second?
    expectations:
      - id: bandwidth
        text: Streaming mainly needs high bandwidth.
        also: [The link can carry a lot of data per second., Films depend on a good download rate.]
        hints:
          - {ask: "What must be good about a connection for a sharp picture to keep flowing?", answer: [its bandwidth]}
          - {ask: "If the connection were a motorway, what would the number of lanes stand for?", answer: [bandwidth]}
        prompts:
          - {ask: "What is the term for the amount of data that a link can carry each second?", answer: [bandwidth, throughput, capacity, data rate, bit rate]}
      - id: distance-delay
        text: The long distance to the satellite delays every signal.
        also: [The satellite link has high latency., Data takes a long time to travel to space and back.]
        hints:
          - {ask: "What follows from the satellite being 36,000 kilometres above you?", answer: [signals take a long time to travel]}
          - {ask: "Why do reporters on the far side of the world pause before they answer?", answer: [the signal takes time to reach them]}
        prompts:
          - {ask: "What is the term for the time that data takes to cross a network?", answer: [latency, delay, lag, ping]}
      - id: games-respond
        text: Games need an immediate response to each action.
        also: [Gaming requires low latency., Players have to react in real time.]
        hints:
          - {ask: "What do you expect to happen when you press the button to jump?", answer: [the character jumps immediately]}
          - {ask: "What does playing need from the connection that watching does not?", answer: [a quick response, low latency]}
        prompts:
          - {ask: "How soon must a game answer each press of a button?", answer: [immediately, instantly, at once, straight away, quickly, in real time]}
      - id: buffer
        text: A video player buffers the film in advance.
        also: [The next few seconds are downloaded ahead of time., Films can buffer ahead.]
        hints:
          - {ask: "Why does a film keep going for a little while after the connection drops?", answer: [some of it was downloaded in advance]}
          - {ask: "What does the pale bar just beyond your position in a video show?", answer: [how much has been downloaded ahead]}
        prompts:
          - {ask: "What is the store of video that has arrived but not yet been shown called?", answer: [the buffer, buffering, cache]}
    misconceptions:
      - id: bandwidth-is-speed
        text: More bandwidth makes each signal travel faster.
        correction: Extra bandwidth is like extra lanes on a road. It does not shorten the journey.
      - id: games-more-data
        text: Online games use more data than films.
        correction: Playing an ordinary online game uses far less data than streaming a film.
    summary: Films need bandwidth and can be buffered in advance. Games need immediate responses, which the long trip to the satellite makes impossible.

  # Security

  - id: passwords
    ask: Sam uses one short password, a pet's name, for every account. How could criminals take advantage of that, and what would be a practical way to do better?
    expectations:
      - id: guessable
        text: Attackers can guess a short password quickly.
        also: [A pet's name is easy to guess., Software can try all the common words.]
        hints:
          - {ask: "How might a stranger get in without ever being told the password?", answer: [by guessing it]}
          - {ask: "Why is a two-digit bicycle lock worse than a six-digit one?", answer: [it has fewer combinations to try]}
        prompts:
          - {ask: "A short, common password is easy for an attacker to do what to?", answer: [guess, crack, brute force, work out]}
      - id: reuse
        text: One leaked password unlocks all of Sam's other accounts.
        also: [Hackers try stolen passwords on other sites., A breach at one website puts every login at risk.]
        hints:
          - {ask: "What follows if a small shop that Sam once used is broken into online?", answer: [criminals can get into Sam's other accounts]}
          - {ask: "What is the danger of having the same key for your house, car and office?", answer: [one stolen key opens everything]}
        prompts:
          - {ask: "Where will criminals try a password that they have stolen from one shop?", answer: [other sites, other accounts, other websites, everywhere, elsewhere, every account]}
      - id: manager
        text: A password manager can remember a unique password for each site.
        also: [Sam should use a different long password everywhere., An app can generate strong random passwords.]
        hints:
          - {ask: "What should Sam do instead?", answer: [use a different strong password for each account, use a password manager]}
          - {ask: "How could Sam cope with a hundred logins without learning them all by heart?", answer: [use a password manager]}
        prompts:
          - {ask: "What kind of app creates and stores your login details for you?", answer: [a password manager, manager, password vault, keychain]}
    misconceptions:
      - id: symbol-is-enough
        text: Adding an exclamation mark makes any password safe.
        correction: Cracking tools try such obvious changes early on, so they add very little.
      - id: only-rich
        text: Criminals only target rich or famous people.
        correction: Most attacks are automated and are tried on millions of ordinary people.
    summary: A short password is quickly guessed, and a reused one turns a single leak into many break-ins. A password manager makes long, unique passwords practical.

  - id: two-factor
    ask: A thief has learnt your email password. How does two-factor authentication keep the thief out, and how might the thief still get round it?
    expectations:
      - id: second-proof
        text: Logging in requires a second proof of identity.
        also: [You also need a code to log in., The password alone is not enough.]
        hints:
          - {ask: "What happens on the screen after the thief has typed the right password?", answer: [it asks for a code]}
          - {ask: "What does a cash machine want from you besides your PIN?", answer: [my bank card]}
        prompts:
          - {ask: "After the password, what does such a site usually ask you to type in?", answer: [a code, one-time code, verification code, passcode, a number]}
      - id: lacks-phone
        text: The thief does not have your phone.
        also: [Only you hold the device that gets the code., The security key stays in your pocket.]
        hints:
          - {ask: "Why can you finish signing in when someone far away cannot?", answer: [I have my phone and they do not]}
          - {ask: "What do you carry about that cannot be learnt or guessed?", answer: [my phone, a security key]}
        prompts:
          - {ask: "Which belonging of yours would the thief usually need as well?", answer: [my phone, phone, mobile, smartphone, device, security key]}
      - id: tricked
        text: The thief could trick you into revealing the code.
        also: [A fake website might capture the code., A scammer may persuade you to approve the login.]
        hints:
          - {ask: "Why do banks warn you about callers who want those six digits?", answer: [they are scammers trying to steal the code]}
          - {ask: "How could you end up helping the thief without meaning to?", answer: [by being tricked into giving them the code]}
        prompts:
          - {ask: "What is it called when a fake message or site lures you into giving up your details?", answer: [phishing, social engineering, a scam]}
    misconceptions:
      - id: two-passwords
        text: Two-factor authentication means having two passwords.
        correction: Two passwords can be stolen in the same way. The factors must be of different kinds.
      - id: unbreakable
        text: Two-factor authentication makes an account impossible to hack.
        also: [The thief can never get round it.]
        correction: It stops most attacks on accounts, but no defence stops them all.
    summary: A second proof, usually tied to your phone, makes a stolen password too little on its own. You can still be tricked into handing over a code, so never share one.

  - id: phishing
    ask: An email says that your bank account will be closed in an hour unless you click a link and sign in. If it is a scam, how is it meant to work, and what is the safe way to find out?
    expectations:
      - id: impersonates
        text: The scammer pretends to be your bank.
        also: [The email impersonates a company you trust., The message is disguised to look official.]
        hints:
          - {ask: "Why does the email carry a familiar logo?", answer: [to look as if the bank sent it]}
          - {ask: "Who does the writer want you to believe sent the message?", answer: [my bank]}
        prompts:
          - {ask: "Whom is the sender posing as?", answer: [the bank, my bank, your bank, a trusted company]}
      - id: urgency
        text: The urgent deadline pressures you into acting without thinking.
        also: [The threat is meant to make you panic., Scared people rush.]
        hints:
          - {ask: "Why does the message give you only an hour?", answer: [to make you act without thinking]}
          - {ask: "How does the writer want you to feel?", answer: [panicked]}
        prompts:
          - {ask: "What feeling is the one-hour limit meant to cause?", answer: [panic, fear, urgency, anxiety, pressure, worry, stress]}
      - id: steals-login
        text: A fake website steals your login details.
        also: [The link leads to a copy of the site that captures your password., The criminals get whatever you type in.]
        hints:
          - {ask: "Where would you end up if you clicked?", answer: [on a fake website]}
          - {ask: "What would become of the things you entered on that page?", answer: [the scammers would steal them]}
        prompts:
          - {ask: "What is the page behind the link built to collect?", answer: [your password, login details, credentials, passwords, bank details, personal information]}
      - id: contact-directly
        text: You should contact the bank directly.
        also: [Ring the bank yourself., Go to the bank's real website or app instead of clicking the link.]
        hints:
          - {ask: "How could you learn the truth without relying on anything in the email?", answer: [contact the bank directly]}
          - {ask: "What is printed on the back of a debit card that could help?", answer: [the bank's phone number]}
        prompts:
          - {ask: "Whom should you ring to check whether the warning is real?", answer: [the bank, my bank, your bank]}
    misconceptions:
      - id: logo-proves
        text: A correct logo proves that an email is genuine.
        correction: Anyone can copy a logo, and even the sender's name can be forged.
      - id: always-misspelt
        text: Scam emails always contain spelling mistakes.
        correction: Many scams are perfectly written, so good spelling tells you nothing.
    summary: A phishing email poses as someone you trust and hurries you to a fake site that steals your details. Contact the bank by a route you already know.

  - id: https
    ask: You are shopping on a café's open Wi-Fi, where anyone nearby can pick up the radio signals. How does HTTPS keep your card number from a snooper or an impostor?
    expectations:
      - id: encrypts
        text: HTTPS encrypts the data in transit.
        also: [Your card number is scrambled before being sent., A snooper sees only gibberish.]
        hints:
          - {ask: "What would someone who recorded the radio signals find in them?", answer: [only scrambled data]}
          - {ask: "What does your browser do to the card number before it leaves your laptop?", answer: [it encrypts it]}
        prompts:
          - {ask: "What is the scrambling of data to keep it secret called?", answer: [encryption, encrypting, encrypted, cryptography]}
      - id: key
        text: Decrypting the data requires a secret key.
        also: [Only your browser and the shop can unlock the message., The snooper does not have the key.]
        hints:
          - {ask: "Why can the shop read your message when the person at the next table cannot?", answer: [only the shop has the key]}
          - {ask: "If the message travels in a strongbox, what decides who can open it?", answer: [who has the key]}
        prompts:
          - {ask: "What do the two ends have that lets them unscramble the messages?", answer: [a key, secret key, session key, shared secret]}
      - id: certificate
        text: A certificate proves the website's identity.
        also: [The browser checks that the server is the real one., A trusted authority vouches for the site's name.]
        hints:
          - {ask: "What stops the café's router from posing as the shop?", answer: [it does not have the shop's certificate]}
          - {ask: "What is a website's equivalent of a passport?", answer: [its certificate]}
        prompts:
          - {ask: "Which digital document does a site present to show who it is?", answer: [a certificate, digital certificate, TLS certificate, SSL certificate]}
    misconceptions:
      - id: padlock-honest
        text: The padlock means that the shop is honest.
        correction: Criminals can use HTTPS too. It protects the connection and says nothing about the owner's honesty.
      - id: anonymous
        text: HTTPS makes you completely anonymous.
        correction: The network can usually still see which site you visit, and the site sees your IP address.
    summary: HTTPS encrypts the data with keys that only the two ends hold. A certificate shows that the other end really is the site named in the address.

  - id: updates
    ask: Your computer seems to work perfectly, yet it keeps asking you to install security updates. Why is it risky to put them off?
    expectations:
      - id: flaws
        text: Software contains hidden security flaws.
        also: [Programs have bugs that nobody noticed at first., New vulnerabilities keep being discovered.]
        hints:
          - {ask: "What is likely to be true of millions of lines written by fallible people?", answer: [they contain mistakes]}
          - {ask: "What might be wrong with a program even though it seems to run well?", answer: [it has hidden security flaws]}
        prompts:
          - {ask: "What is a weak point in a program's security called?", answer: [a vulnerability, a flaw, a bug, a hole, security hole]}
      - id: exploited
        text: Attackers exploit known weaknesses in outdated systems.
        also: [Hackers can break into computers running old versions., Malware gets in through unpatched holes.]
        hints:
          - {ask: "What might someone dishonest do after reading the announcement of a security update?", answer: [attack computers that have not been updated]}
          - {ask: "What happens to a house once word gets round that its back door will not lock?", answer: [burglars break in]}
        prompts:
          - {ask: "Who takes advantage of computers that have not been updated?", answer: [attackers, hackers, criminals, cybercriminals, malware]}
      - id: patches
        text: Updates fix the vulnerabilities.
        also: [A patch closes the security holes., The new version repairs the faulty code.]
        hints:
          - {ask: "What is different about a program after a security update?", answer: [its security flaws are fixed]}
          - {ask: "Why does a car maker recall cars that seem to drive well?", answer: [to fix a hidden fault]}
        prompts:
          - {ask: "What does a security update do to a flaw?", answer: [fixes it, patches it, repairs it, closes it, removes it]}
    misconceptions:
      - id: antivirus-enough
        text: Antivirus software blocks every attack.
        correction: Antivirus software misses some attacks, especially new ones, so it cannot replace updates.
      - id: only-features
        text: Updates only add new features.
        correction: Many of the most important updates make no visible change at all.
    summary: All large software has flaws, and attackers exploit them once they are known. Updates fix those flaws, so delay leaves the door open.

  - id: ransomware
    ask: Priya's only spare copy of her files is on an external drive that is always plugged in. Why might ransomware still cost her everything, and how could she be better prepared?
    expectations:
      - id: encrypts-files
        text: Ransomware encrypts the victim's files.
        also: [The malware locks your documents until you pay., The attack scrambles her data.]
        hints:
          - {ask: "What would Priya find when she tried to open her work after an attack?", answer: [her files are encrypted and will not open]}
          - {ask: "How do the criminals put themselves in a position to demand money?", answer: [they encrypt her files]}
        prompts:
          - {ask: "What does ransomware do to files to make them unusable?", answer: [encrypts them, encryption, locks them, scrambles them]}
      - id: reaches-drive
        text: The malware can reach any connected drive.
        also: [The plugged-in drive gets encrypted too., The attack spreads to the external disk.]
        hints:
          - {ask: "If Priya can save to her plugged-in copy at any moment, what else can?", answer: [the ransomware]}
          - {ask: "Is her second copy out of harm's way while it is plugged in?", answer: no}
        prompts:
          - {ask: "Besides the computer's own storage, what else would the attack damage?", answer: [the external drive, the backup, the spare copy, external disk, connected drives]}
      - id: offline-backup
        text: Priya should keep an offline backup.
        also: [She should unplug the drive after copying., A separate cloud backup with old versions would be safe.]
        hints:
          - {ask: "What small change of habit would protect her second copy?", answer: [unplugging the drive after copying]}
          - {ask: "Where could a copy be kept so that no program on her computer could alter it?", answer: [on an unplugged drive, in a separate cloud backup]}
        prompts:
          - {ask: "What should Priya do with the external drive once each copy is finished?", answer: [unplug it, disconnect it, remove it, keep it offline]}
    misconceptions:
      - id: paying-works
        text: Paying the ransom guarantees the return of the files.
        correction: Some victims pay and get nothing, or get a tool that recovers only part of their data.
      - id: removal-restores
        text: Removing the malware restores the files.
        correction: Removing the malware prevents further harm, but it does not undo the damage already done.
    summary: Ransomware encrypts files on every drive it can reach, including an attached backup. A copy kept offline survives the attack.
